<!-- The theatre's frame round the board, where there is room for one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Drape from '../art/Drape.svelte';
  import Valance from '../art/Valance.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="proscenium">
  <div class="drape"><Drape tied /></div>
  <div class="drape right"><Drape tied /></div>
  <div class="valance"><Valance /></div>
  <div class="opening">{@render children()}</div>
</div>

<style>
  .proscenium,
  .opening,
  .drape,
  .valance {
    position: absolute;
    inset: 0;
  }
  .opening {
    inset: 3px 4px;
  }
  .drape,
  .valance {
    display: none;
  }
  @media (min-width: 620px) and (min-height: 604px) {
    .proscenium {
      inset: 0 14px;
      border: 3px solid var(--gilt);
      border-radius: 6px;
      /* Footlights along the stage's lip, and a snowy night behind. */
      background:
        radial-gradient(circle at 50% 100%, #fff6c8 6px, #d9a431 7px 9px, #ffd86a50 10px, #0000 28px) 50% 100% / 64px
          30px repeat-x,
        linear-gradient(#8a5028, #5a3018) 0 100% / 100% 16% no-repeat,
        radial-gradient(circle, #fffd 1.2px, #0000 2px) 0 0 / 53px 37px,
        radial-gradient(circle, #fff8 1px, #0000 2px) 20px 9px / 31px 47px,
        #1b2559;
    }
    .opening {
      inset: clamp(24px, 3.8dvh, 36px) 10px 12px;
    }
    .drape {
      display: block;
      width: 14%;
    }
    .right {
      left: auto;
      scale: -1 1;
    }
    .valance {
      display: block;
      bottom: auto;
      filter: drop-shadow(0 2px 3px #0009);
    }
  }
</style>
