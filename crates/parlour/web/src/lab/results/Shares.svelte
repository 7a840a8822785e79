<!-- @component A table of things that happen in some games: how often, and an example to watch. -->
<script lang="ts" module>
  import type { Estimate } from '../../generated/lab';

  export interface Row {
    label: string;
    note: string;
    rule?: string;
    share: Estimate;
    colour: string;
    example: number | null;
  }
</script>

<script lang="ts">
  import IconButton from '../../ui/IconButton.svelte';
  import RuleLink from '../../ui/RuleLink.svelte';
  import Share from '../charts/Share.svelte';

  interface Props {
    heading: string;
    rows: Row[];
    onwatch: (game: number) => void;
    onrule: (rule: string) => void;
  }

  const { heading, rows, onwatch, onrule }: Props = $props();
</script>

<table>
  <thead>
    <tr><th>{heading}</th><th class="share">Share of games</th><th class="watch">Watch</th></tr>
  </thead>
  <tbody>
    {#each rows as { label, note, rule, share, colour, example }, n (n)}
      <tr>
        <th scope="row">
          {label}
          <small>
            {note}{#if rule}<RuleLink {rule} onopen={onrule} />{/if}
          </small>
        </th>
        <td><Share {share} {colour} /></td>
        <td class="example">
          {#if example}<IconButton
              icon="eye"
              label="Watch game {example}: {label}"
              title="Watch game {example}"
              onclick={() => onwatch(example)}
            />{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 0.95rem;
  }
  th {
    padding: 4px 8px 4px 0;
    font-weight: 400;
    line-height: 1.25;
    text-align: left;
    overflow-wrap: anywhere;
  }
  thead th {
    color: var(--ink-soft);
    font-size: 0.8rem;
  }
  td {
    padding: 0;
  }
  tbody tr {
    height: 50px;
    border-top: 1px solid var(--paper-shade);
  }
  .example {
    color: var(--velvet);
  }
  .share {
    width: 40%;
  }
  .watch {
    width: var(--target);
    padding-right: 0;
    text-align: center;
  }
  small {
    display: block;
    color: var(--ink-soft);
  }
</style>
