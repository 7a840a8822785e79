<!-- @component The deadline in the table's bar: this seat's own if it is waited for, or else the turn's. -->
<script lang="ts">
  import { timeLeft } from '../../ui/words';
  import type { Room } from '../table/room.svelte';
  import { now, ownClock } from './clock';
  import { inBrief, inFull } from './times';

  const { room }: { room: Room } = $props();
  const schedule = $derived(room.people?.schedule);
  const own = $derived(ownClock(room)?.deadline);
  const due = $derived(own ?? schedule?.due);
</script>

{#if schedule && due}
  {const left = $derived(due - now())}
  <button
    class={['btn quiet', { own, short: own && left <= schedule.margin_seconds * 1000 }]}
    aria-label="{own ? 'Your deadline is' : 'This turn’s deadline is'} {inFull(due)}"
    onclick={() => (room.panel = 'post')}
  >
    <span><b>{inBrief(due, now())}</b><small>{left > 0 ? `${timeLeft(left)} left` : 'Finishing'}</small></span>
  </button>
{/if}

<style>
  button {
    flex: none;
    padding: 0 2px;
    outline-offset: -3px;
  }
  span {
    display: grid;
    padding: 3px 8px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    white-space: nowrap;
  }
  small {
    font-size: 0.72rem;
    font-weight: 400;
  }
  .own span {
    border-color: var(--gilt);
  }
  .short span {
    border-color: transparent;
    background: var(--danger);
    color: #fff;
  }
</style>
