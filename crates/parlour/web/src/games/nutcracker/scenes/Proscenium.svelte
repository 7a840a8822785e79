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
  @container theatre (min-width: 620px) and (min-height: 560px) {
    .proscenium {
      inset: 0 14px;
      border: 3px solid var(--gilt);
      border-radius: 6px;
      background: radial-gradient(ellipse at 50% 60%, #4a2430, #170a12 80%);
    }
    .opening {
      inset: 36px 22px 10px;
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
