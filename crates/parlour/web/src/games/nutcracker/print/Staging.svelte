<!-- @component How to set the battle up, from this kit or from things about the house. -->
<script lang="ts">
  import Floor from '../editor/Floor.svelte';
  import { gridOf, widthOf } from '../editor/grid';
  import type { BattleDraft } from '../draft';
  import { capitalised } from '../../../shell/words';
  import OnePage from '../../../print/OnePage.svelte';

  const { draft, square }: { draft: BattleDraft; square: number } = $props();
  const grid = $derived(gridOf(draft.board));
  const { names, forces, presents } = $derived(draft);
  const cm = (squares: number): number => Math.round((squares * square) / 10);
</script>

<OnePage label="Staging the battle">
  <h2>{draft.title}</h2>
  <p class="typed">{draft.blurb}</p>
  <svg viewBox="0 0 {widthOf(grid) * 100} {grid.length * 100}" aria-hidden="true"><Floor {grid} /></svg>
  <h3>Setting up</h3>
  <p>
    Trim the board’s sheets and tape them together as above; it measures {cm(widthOf(grid))} by {cm(grid.length)} cm. Fold
    each figure on its dotted lines into a tent, and glue one foot over the other. There are {forces.soldiers}
    {names.soldiers} and {forces.mice}
    {names.mice}. Whoever is not shown starts in the box, or in {names.kitchen} behind the door.
    {#if presents}
      Drop {presents} more {presents === 1 ? 'present' : 'presents'} within three squares of the tree, clear of the box and
      the door, and walling nothing in.
    {/if}
    You need a few dice.
  </p>
  <h3>With things from about the house</h3>
  <ul>
    <li><b>The floor:</b> any paper or cloth, ruled into squares that hold four figures.</li>
    <li><b>The tree:</b> a sprig of fir standing in a flowerpot.</li>
    <li><b>Presents:</b> matchboxes, wrapped in your brightest paper.</li>
    <li><b>The box:</b> a toothpaste carton. Keep the {names.soldiers} inside it until it is opened.</li>
    <li><b>Cheese:</b> pinches of yellow modelling clay.</li>
    <li><b>The armies:</b> any Napoleonic infantry, an officer and a gun, against model mice.</li>
    <li><b>{capitalised(names.clara)}:</b> the smallest doll that you can borrow.</li>
  </ul>
</OnePage>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 29em;
    margin-top: 4mm;
  }
</style>
