<!-- @component An argument's one box, with its optional reasons, effects and cited facts. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import Chips from '../widgets/Chips.svelte';
  import Lines from '../widgets/Lines.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import type { Draft } from './draft';
  import Effects from './Effects.svelte';
  import type { Reader } from './reader.svelte';
  import Readings from './Readings.svelte';

  interface Props {
    draft: Draft;
    label: string;
    required?: boolean;
    /** Reads the words into effects as they are typed. */
    reader?: Reader;
    /** The label of a second box, for what comes of it. */
    outcome?: string | null;
  }

  let { draft = $bindable(), label, required = true, reader, outcome }: Props = $props();
  const seat = useSeat();
  const reason = $derived(
    seat.view.procedure.labels.reason ?? (seat.view.settings.adjudication === 'pros-and-cons' ? 'Pro' : 'Reason'),
  );
  let citing = $state(false);
  const facts = $derived(
    seat.view.facts
      .filter(({ number }) => citing || draft.cites.includes(number))
      .map(({ number, text, veiled }) => ({ value: number, label: `${number}. ${veiled ? '(secret) ' : ''}${text}` }))
      .reverse(),
  );

  // A fact that is struck out or taken back has no box left to untick.
  $effect(() => {
    const standing = draft.cites.filter((cited) => seat.view.facts.some(({ number }) => number === cited));
    if (seat.acts && standing.length < draft.cites.length) draft.cites = standing;
  });
</script>

<TextBox {label} {required} rows={3} limit={seat.view.limits.text} bind:value={draft.text} data-argument />
{#if outcome}<TextBox
    label={outcome}
    rows={2}
    limit={seat.view.limits.line}
    bind:value={() => draft.outcome ?? '', (typed) => (draft.outcome = typed)}
  />{/if}
<Lines noun={reason} bind:lines={draft.reasons} />
{#if facts.length > 0}<div class="facts">
    <Chips label="Facts that it builds on" options={facts} bind:value={draft.cites} />
  </div>{/if}
<Effects bind:effects={draft.effects} wordsOf={reader?.wordsOf}>
  {#snippet below()}{#if reader}<Readings bind:draft {reader} />{/if}{/snippet}
  <button type="button" class="quiet" data-adds onclick={() => draft.reasons.push('')}>+ {reason}</button>
  {#if seat.view.facts.length > 0}
    <button type="button" class="quiet" aria-expanded={citing} onclick={() => (citing = !citing)}>+ Cite a fact</button>
  {/if}
</Effects>

<style>
  .facts {
    max-height: 13em;
    overflow-y: auto;
  }
</style>
