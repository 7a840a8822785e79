<!-- @component Every team with its people. It is sized by its parent's font. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TableInfo } from '../../generated/core';
  import type { Member, People } from '../../generated/server';
  import Icon from '../../ui/Icon.svelte';
  import { membersAt, teamsOf } from './teams';

  interface Props {
    people: People;
    info: TableInfo;
    /** Makes each name a button. */
    onpick?: (member: Member) => void;
    /** Stands beside a team's name. */
    beside?: Snippet<[seat: number]>;
  }
  const { people, info, onpick, beside }: Props = $props();
  const unseated = $derived(membersAt(people, null));
  const screens = $derived(onpick ? people.members.filter(({ screen, admitted }) => screen && admitted) : []);
</script>

{#snippet label({ name, captain, muted, here }: Member, several: boolean)}
  {#if captain && several}<span class="mark" role="img" aria-label="Captain"><Icon name="star" /></span>{/if}
  <bdi title={name}>{name}</bdi>
  {#if muted}<span class="mark" role="img" aria-label="muted"><Icon name="muted" /></span>{/if}
  {#if !here}<span class="visually-hidden">(away)</span>{/if}
{/snippet}

{#snippet names(members: Member[])}
  {#each members as member (member.id)}
    {const look = $derived(['name', { away: !member.here, me: member.id === people.you }])}
    <li>
      {#if onpick}
        <button class={look} onclick={() => onpick(member)}>{@render label(member, members.length > 1)}</button>
      {:else}
        <span class={look}>{@render label(member, members.length > 1)}</span>
      {/if}
    </li>
  {/each}
{/snippet}

{#snippet rest(title: string, members: Member[])}
  {#if members.length}
    <section class="rest" aria-label={title}>
      <header><h3>{title}</h3></header>
      <ul>{@render names(members)}</ul>
    </section>
  {/if}
{/snippet}

<div class="teams">
  {#each teamsOf(people, info) as { seat, title, members, linked } (seat)}
    <section aria-label={title}>
      <header>
        <h3>{title}</h3>
        {@render beside?.(seat)}
      </header>
      <ul>
        {@render names(members)}
        {#if linked || !members.length}<li class="note">{linked ? 'Played by its link' : 'Nobody yet'}</li>{/if}
      </ul>
    </section>
  {/each}
  {@render rest(people.controls.gathering ? 'Waiting for a team' : 'Watching', unseated)}
  {@render rest('Screens', screens)}
</div>

<style>
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 11em), 1fr));
    gap: 0.5em;
    color: var(--ink);
  }
  section {
    padding: 0.45em 0.6em 0.6em;
    border-radius: var(--radius);
    background: var(--paper-shade);
  }
  .rest {
    grid-column: 1 / -1;
  }
  header,
  ul,
  .name,
  .mark {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  h3 {
    flex: 1;
    margin: 0.15em 0;
    color: var(--velvet);
    font-size: 1.15em;
    overflow-wrap: anywhere;
  }
  ul {
    flex-wrap: wrap;
    margin: 0.2em 0 0;
    list-style: none;
  }
  .name {
    padding: 0.1em 0.65em;
    border: 1px solid var(--gilt-dark);
    border-radius: 1.4em;
    background: var(--paper-bright);
    color: inherit;
    font-weight: 600;
    animation: arrive 0.3s ease-out;
  }
  li,
  .name {
    max-width: 100%;
  }
  bdi {
    max-width: 11em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button.name {
    min-width: var(--target);
    min-height: var(--target);
  }
  .away {
    border-style: dashed;
    background: none;
    color: var(--ink-soft);
  }
  .me {
    background: var(--baize);
    color: var(--paper);
  }
  .mark {
    font-size: 0.75em;
  }
  .note {
    color: var(--ink-soft);
    font-size: 0.9em;
    font-style: italic;
  }
  @keyframes arrive {
    from {
      scale: 0.5;
    }
  }
</style>
