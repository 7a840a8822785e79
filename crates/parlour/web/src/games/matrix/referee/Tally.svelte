<!-- @component Counts the pros and cons that were said aloud. With `keys`, type the one count, then the other. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import { isBare } from './keys';

  let { tally = $bindable(), keys = false }: { tally: { pros: number; cons: number }; keys?: boolean } = $props();
  const seat = useSeat();
  const SIDES = [
    ['pros', 'Pros', 'pro'],
    ['cons', 'Cons', 'con'],
  ] as const;
  let next: 'pros' | 'cons' = $state('pros');

  function onkeydown(event: KeyboardEvent): void {
    if (!keys || seat.tab !== 'play' || !/^\d$/.test(event.key) || !isBare(event)) return;
    event.preventDefault();
    tally[next] = Number(event.key);
    next = next === 'pros' ? 'cons' : 'pros';
  }
</script>

<svelte:window {onkeydown} />

<div class="tally">
  {#each SIDES as [side, title, noun] (side)}
    <div class={[side, { next: keys && next === side }]} role="group" aria-label={title}>
      <button type="button" aria-label="One {noun} fewer" disabled={tally[side] === 0} onclick={() => tally[side]--}>
        −
      </button>
      <output><b>{tally[side]}</b> {title}</output>
      <button
        type="button"
        aria-label="One more {noun}"
        disabled={tally[side] >= seat.view.limits.list}
        onclick={() => tally[side]++}
      >
        +
      </button>
    </div>
  {/each}
</div>

<style>
  .tally {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4em;
  }
  [role='group'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    border-radius: 7px;
    background: #d9ecc6;
  }
  [role='group'].cons {
    background: #fbe0d6;
  }
  .next {
    box-shadow: 0 0 0 2px var(--ink);
  }
  b {
    font-size: 1.3em;
  }
  button {
    min-width: 44px;
    min-height: 44px;
    font-weight: 700;
  }
</style>
