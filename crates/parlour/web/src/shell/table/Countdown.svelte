<!-- @component The time left to answer. A screen reader is told once, when it grows short. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { serverNow } from '../../api/http';
  import { serverInfo } from '../../api/lobby';
  import Icon from '../../ui/Icon.svelte';
  import { announce } from '../../ui/messages.svelte';
  import { timeLeft } from '../../ui/words';

  const { deadline }: { deadline: number } = $props();
  const SHORT_MS = 15_000;
  let now = $state(serverNow());
  const short = $derived(deadline - now <= SHORT_MS);

  onMount(() => {
    // Any reply carries the server's time.
    void serverInfo();
    const timer = setInterval(() => (now = serverNow()), 500);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (short) announce('Your time is nearly up.');
  });
</script>

<span role="timer" aria-label="Time left" class={{ short }}><Icon name="clock" />{timeLeft(deadline - now)}</span>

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
