<!-- @component The time left to answer. A screen reader is told once, when it grows short. -->
<script lang="ts">
  import { serverInfo } from '../../api/lobby';
  import Icon from '../../ui/Icon.svelte';
  import { announce } from '../../ui/messages.svelte';
  import { timeLeft } from '../../ui/words';
  import { now } from '../post/clock';

  const { deadline }: { deadline: number } = $props();
  const SHORT_MS = 15_000;
  const short = $derived(deadline - now() <= SHORT_MS);

  // Any reply carries the server's time.
  void serverInfo();

  $effect(() => {
    if (short) announce('Your time is nearly up.');
  });
</script>

<span role="timer" aria-label="Time left" class={{ short }}><Icon name="clock" />{timeLeft(deadline - now())}</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 4px 8px;
    border-radius: 16px;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }
  .short {
    background: var(--danger);
    color: #fff;
  }
</style>
