<!-- The pointing hand. It goes to whatever is marked `data-point`, or else to what `target` selects. -->
<script lang="ts">
  import Glyph from './Glyph.svelte';
  import { voice } from './voice.svelte';

  interface Props {
    target?: string;
    /** Whether the tap would cut a story short, so that the hand lets the voice finish. */
    patient?: boolean;
    /** Milliseconds for which a child is left to her own idea. */
    after?: number;
  }
  const { target, patient = false, after = 0 }: Props = $props();
  /** Boards slide and scenes drop in, so it keeps looking. */
  const LOOK_MS = 120;
  /** A voice may never say that it has finished. */
  const LONGEST_STORY_MS = 20_000;
  let tip: { x: number; y: number; down: boolean } | undefined = $state.raw();
  let waited = 0;

  function look(): void {
    waited += LOOK_MS;
    if (waited < after || (patient && voice.speaking && waited < LONGEST_STORY_MS)) return void (tip = undefined);
    const inSight = (selector: string): Element[] =>
      [...document.querySelectorAll(selector)].filter((element) => !element.closest('[inert]'));
    // The Kitchen is several squares wide.
    const middle = (all: Element[]): Element | undefined => all[all.length >> 1];
    const box = (inSight('[data-point]').at(-1) ?? middle(target ? inSight(target) : []))?.getBoundingClientRect();
    const down = !!box && box.bottom > innerHeight - 60;
    const next = box && { x: box.left + box.width * 0.6, y: box.top + box.height * (down ? 0.25 : 0.75), down };
    if (next?.x !== tip?.x || next?.y !== tip?.y) tip = next;
  }

  $effect(() => {
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  });
  // It never lingers on what is no longer wanted.
  $effect.pre(() => {
    void [target, patient];
    tip = undefined;
    waited = 0;
  });
</script>

{#if tip}
  <div
    class={{ down: tip.down, mirrored: tip.x > innerWidth - 70 }}
    data-testid="fingertip"
    style:left="{tip.x}px"
    style:top="{tip.y}px"
  >
    <svg viewBox="0 0 100 100" aria-hidden="true"><Glyph name="hand" /></svg>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 50;
    width: 1px;
    height: 1px;
    rotate: -20deg;
    pointer-events: none;
    /* A child who knows what to do has done it before the hand appears. */
    animation: appear 0.3s 0.5s backwards;
  }
  .down {
    rotate: 200deg;
    scale: -1 1;
  }
  /* At the right edge it comes from the left, to stay on the screen. */
  .mirrored {
    rotate: 20deg;
    scale: -1 1;
  }
  .down.mirrored {
    rotate: 160deg;
    scale: 1;
  }
  svg {
    position: absolute;
    width: clamp(54px, 10vmin, 84px);
    max-width: none;
    translate: -41% -4%;
    filter: drop-shadow(0 3px 3px #0008);
    animation: poke 0.55s infinite alternate ease-in-out;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes poke {
    to {
      transform: translateY(16%);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    div,
    svg {
      animation: none;
    }
  }
</style>
