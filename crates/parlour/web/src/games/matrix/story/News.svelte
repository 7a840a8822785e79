<!-- @component Says what has just happened to a screen reader, and shows each throw as it falls. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Die from '../../../ui/Die.svelte';
  import { announce } from '../../../ui/messages.svelte';
  import { useSeat } from '../seat.svelte';
  import { nameOf } from '../words';
  import type { Entry } from './entries';

  interface Thrown {
    who: string;
    faces: number[];
    sides: number;
    passed: boolean | null;
    result: string;
  }

  const MOST = 8;
  const seat = useSeat();
  let told = seat.table.log.at(-1)?.id ?? 0;
  let throws: Thrown[] = $state.raw([]);

  function thrown({ detail }: Entry): Thrown[] {
    if (detail?.type === 'rolled') return [{ ...detail, who: 'The referee', passed: null, result: `${detail.total}` }];
    if (detail?.type !== 'thrown' || detail.faces.length === 0) return [];
    const riders = seat.view.arguments.find(({ id }) => id === detail.argument)?.content?.riders;
    const plain = detail.passed === null ? 'Who can say?' : detail.passed ? 'Success' : 'Failure';
    const result = riders?.cues.map(({ name }) => name).join(' · ') || plain;
    return [{ ...detail, who: riders?.faction ?? nameOf(seat.view, detail.by), result }];
  }

  $effect(() => {
    const fresh = seat.table.log.filter(({ id }) => id > told);
    if (fresh.length === 0) return;
    told = fresh.at(-1)?.id ?? told;
    announce(
      [...fresh.filter(({ notice }) => !notice).map(({ text }) => text), untrack(() => seat.table.prompt?.text)].join(
        ' ',
      ),
    );
    const fallen = untrack(() => fresh.flatMap(thrown));
    if (fallen.length > 0) throws = fallen.slice(-MOST);
  });
</script>

{#key throws}
  {#if throws.length > 0}
    <div
      class={['throws', { large: seat.view.me === null && throws.length === 1, many: throws.length > 3 }]}
      aria-hidden="true"
      onanimationend={({ target, currentTarget }) => target === currentTarget && (throws = [])}
    >
      {#each throws as { who, faces, sides, passed, result }, index (index)}
        <p class={{ passed, failed: passed === false }}>
          {#each faces as face, die (die)}<span class="die"><Die {face} {sides} size={56} /></span>{/each}
          <span>{who}<b>{result}</b></span>
        </p>
      {/each}
    </div>
  {/if}
{/key}

<style>
  .throws {
    position: absolute;
    z-index: 5;
    top: 22%;
    left: 50%;
    display: grid;
    gap: 0.4em;
    visibility: hidden;
    translate: -50%;
    pointer-events: none;
    animation: linger 2.4s;
  }
  /* The room's screen is read from the back. */
  .large {
    font-size: max(1em, 3.2vw);
    animation-duration: 3.6s;
  }
  .many {
    top: 10%;
    font-size: 0.7em;
    animation-duration: 3.6s;
  }
  .die :global(svg) {
    width: 3.5em;
    height: 3.5em;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    width: max-content;
    max-width: min(94vw, 27em);
    gap: 0.7em;
    align-items: center;
    padding: 0.8em 1.2em;
    border: 3px double var(--gilt-pale);
    border-radius: 12px;
    background: var(--veil);
    color: white;
    box-shadow: var(--shadow);
  }
  .passed {
    background: var(--baize);
  }
  .failed {
    background: var(--velvet);
  }
  b {
    display: block;
    font: 700 1.6em/1.1 var(--serif);
  }
  .die {
    animation: tumble 0.6s ease-out;
  }
  /* Lingering is no motion. */
  @media (prefers-reduced-motion: reduce) {
    .throws {
      animation-duration: 2.4s !important;
    }
  }
  @keyframes linger {
    0%,
    100% {
      visibility: visible;
    }
  }
  @keyframes tumble {
    from {
      translate: -90px -50px;
      rotate: -540deg;
    }
  }
</style>
