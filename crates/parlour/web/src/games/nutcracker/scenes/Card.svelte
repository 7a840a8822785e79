<!-- One of the five cards, as it is turned up. -->
<script lang="ts">
  import type { Names, Part } from '../../../generated/nutcracker';
  import { capitalised } from '../../../ui/words';
  import Portrait from '../art/Portrait.svelte';

  const { names, part }: { names: Names; part: Part } = $props();
</script>

<div class="card">
  <Portrait kind={part} />
  <h2>{capitalised(names[part])}</h2>
</div>

<style>
  div.card {
    --cameo: 110px;
    display: grid;
    place-items: center;
    gap: 8px;
    width: 150px;
    padding: 22px 8px 12px;
    border: 6px double #8e1626;
    text-align: center;
    overflow-wrap: anywhere;
    rotate: -4deg;
    pointer-events: none;
    animation: turn-up 0.25s ease-out;
  }
  @keyframes turn-up {
    from {
      scale: 0 1.1;
    }
  }
</style>
