<!-- @component Who takes each seat, with the players' number and names, and the sharing out of a seat's roles. -->
<script lang="ts">
  import { transport } from '../../api/transport';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { capitalised, counted, listed, midSentence, seatTitle } from '../../ui/words';
  import NeedsServer from '../NeedsServer.svelte';
  import type { Plan } from './plan.svelte';
  import { usualSeats } from './seating';

  const { plan }: { plan: Plan } = $props();
  const { roles, about } = $derived(plan.described);
  const { apart } = $derived(plan);
  const id = $props.id();

  function titleOf(places: number[]): string {
    return seatTitle({ name: roles[places[0]].seat, roles: places.map((place) => roles[place].id) }, roles);
  }

  /** Each role goes with the one before it, so that a leader who is given away takes his troops along. */
  function toggle(places: number[]): void {
    const [lead, ...rest] = places;
    apart[roles[lead].seat] = !apart[roles[lead].seat];
    rest.forEach((place, n) => (plan.casting[place] = `with:${places[n]}`));
  }
</script>

{#snippet sitter(place: number, name: string, earlier: number[] = [])}
  <select class="input" aria-label="Who plays {midSentence(name)}" bind:value={plan.casting[place]}>
    {#each earlier as other (other)}<option value="with:{other}">With {midSentence(roles[other].title)}</option>{/each}
    <option value="me">Me</option>
    <option value="here">Someone on this device</option>
    {#if !transport.onDevice}<option value="link">Someone on another device</option>{/if}
    {#each about.levels as { value, label } (value)}
      <option value="computer:{value}">{about.levels.length > 1 ? `Computer · ${label}` : 'The computer'}</option>
    {/each}
  </select>
{/snippet}

{#if about.players && plan.count !== undefined && about.players.min < about.players.max}
  {const { min, max } = $derived(about.players)}
  {const count = $derived(plan.count)}
  <div class="count">
    <IconButton
      icon="minus"
      framed
      label="One player fewer"
      aria-disabled={count <= min}
      onclick={() => (plan.count = Math.max(min, count - 1))}
    />
    <output>{counted(count, 'player')}</output>
    <IconButton
      icon="plus"
      framed
      label="One more player"
      aria-disabled={count >= max}
      onclick={() => (plan.count = Math.min(max, count + 1))}
    />
  </div>
{/if}

{#each usualSeats(roles) as places (places[0])}
  {const title = $derived(titleOf(places))}
  {const player = $derived(plan.players.indexOf(places[0]))}
  {const error = $derived(plan.errorAt(`players[${player}]`))}
  {const split = $derived(apart[roles[places[0]].seat] ?? false)}
  <div class="seat">
    {#if player >= 0}
      <!-- The role's title stays in sight once a name is typed over it. -->
      {#if plan.names[player]}<b class="part">{title}</b>{/if}
      <input
        class="input"
        aria-label="Name of player {player + 1}"
        placeholder={title}
        autocomplete="off"
        aria-invalid={Boolean(error)}
        aria-describedby="{id}-{player}"
        bind:value={plan.names[player]}
      />
    {:else}
      <div class="titled">
        <b>{title}</b>
        {#if places.length > 1 && !split}<small>{listed(places.map((place) => roles[place].title))}</small>{/if}
      </div>
    {/if}
    {#if places.length > 1}
      {const verb = $derived(split ? 'Keep together' : 'Share out')}
      <button
        type="button"
        class="btn quiet"
        aria-label="{verb}: {title}"
        aria-expanded={split}
        onclick={() => toggle(places)}
      >
        <Icon name="people" />{verb}
      </button>
    {/if}
    {#if split}
      {#each places as place, n (place)}
        <div class="role">
          <span>{capitalised(roles[place].title)}</span>
          {@render sitter(place, roles[place].title, places.slice(0, n))}
        </div>
      {/each}
    {:else}
      {@render sitter(places[0], title)}
    {/if}
    {#if error}<p class="error-text" id="{id}-{player}">{error}</p>{/if}
  </div>
{/each}
<NeedsServer />

<style>
  .error-text {
    grid-column: 1 / -1;
  }
  .count {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 18px;
    font: 700 1.2rem var(--serif);
  }
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: 6px 8px;
  }
  .seat:has(button) {
    grid-template-columns: minmax(0, 1fr) auto;
    padding: 6px 10px 10px;
    border-radius: var(--radius);
    background: var(--paper-shade);
  }
  .seat:has(button) > select,
  .part,
  .role {
    grid-column: 1 / -1;
  }
  .role {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.8fr);
    align-items: center;
    gap: 8px;
  }
  .titled {
    overflow-wrap: anywhere;
  }
  .part {
    font: 700 1.2rem/1.2 var(--serif);
  }
  .seat button {
    padding-inline: 6px;
    color: var(--velvet);
    font-size: 0.9rem;
  }
</style>
