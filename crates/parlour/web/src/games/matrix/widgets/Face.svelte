<!-- @component A card's picture as a small medallion, to stand beside its name. -->
<script lang="ts">
  import Picture from '../art/Picture.svelte';
  import { subjectOf } from '../board/chart';
  import { useSeat } from '../seat.svelte';

  const { card, size = 2.4 }: { card: string | null | undefined; size?: number } = $props();
  const seat = useSeat();
  const subject = $derived(subjectOf(seat.view, card));
  const counter = $derived(seat.view.characters.some(({ id, counter }) => id === card && counter));
</script>

{#if subject}<span class={{ counter }} style:--size="{size}em"><Picture {...subject} /></span>{/if}

<style>
  span {
    display: block;
    flex: none;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border: 1px solid var(--ink);
    border-radius: 18%;
  }
  .counter {
    border: 0;
    border-radius: 0;
  }
</style>
