<!-- A die `--die` wide: waiting to be thrown, tumbling, or at rest on its face. -->
<script lang="ts">
  import Die from '../../../ui/Die.svelte';

  const { face, beat }: { face: number; beat: 'poised' | 'rolling' | 'landed' } = $props();
  const TUMBLE = [5, 2, 6, 3, 1, 4];
  let turns = $state(0);

  $effect(() => {
    if (beat !== 'rolling') return;
    const timer = setInterval(() => turns++, 110);
    return () => clearInterval(timer);
  });
</script>

<span class={beat}>
  {#if beat === 'poised'}?{:else}<Die face={beat === 'landed' ? face : TUMBLE[turns % 6]} />{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--die);
    height: var(--die);
    border-radius: 24%;
    box-shadow: 0 calc(var(--die) * 0.06) 0 #0005;
  }
  span > :global(svg) {
    width: 100%;
    height: 100%;
  }
  .poised {
    border: 2px solid var(--ink);
    background: #ffd04d;
    color: var(--ink);
    font: 800 calc(var(--die) * 0.7) / 1 var(--sans);
    animation: fidget 0.4s 12 alternate ease-in-out;
  }
  .rolling {
    animation: tumble 0.55s infinite ease-out;
  }
  @keyframes fidget {
    from {
      rotate: -8deg;
    }
    to {
      rotate: 8deg;
    }
  }
  @keyframes tumble {
    from {
      translate: -70% -50%;
      rotate: -450deg;
    }
    45% {
      translate: -25% 0;
    }
    70% {
      translate: -10% -18%;
    }
  }
</style>
