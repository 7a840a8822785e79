<!-- @component How to set the battle up, from this kit or from things about the house. -->
<script lang="ts">
  import type { View } from '../../../generated/nutcracker';
  import { capitalised, counted } from '../../../ui/words';
  import Floor from '../editor/Floor.svelte';
  import { sketchOfView } from '../editor/sketch';
  import type { BattleDraft } from '../draft';
  import { groupsOf } from '../board/crowd';
  import { BOX, KITCHEN } from '../scene';
  import { OBSTACLES, who } from '../words';
  import OnePage from '../../../print/OnePage.svelte';

  const { draft, opening, square }: { draft: BattleDraft; opening: View; square: number } = $props();
  const sketch = $derived(sketchOfView(opening));
  const { names, board, script } = $derived(opening);
  const obstacle = $derived(OBSTACLES[script.backdrop]);

  function inside(place: string): string {
    const there = sketch.pieces.filter(({ at, pose }) => at === place && pose !== 'gone');
    return groupsOf(there, new Set())
      .map((group) => who(names, group[0], group.length))
      .join(', ');
  }
  const cm = (squares: number): number => Math.round((squares * square) / 10);
</script>

<OnePage label="Staging the battle">
  <h2>{draft.title}</h2>
  <p class="typed">{draft.blurb}</p>
  <svg viewBox="0 0 {board.width * 100} {board.height * 100}" aria-hidden="true"><Floor {sketch} /></svg>
  <h3>Setting up</h3>
  <p>
    Trim the board’s sheets and tape them together as above; it measures {cm(board.width)} by {cm(board.height)} cm. Fold
    each figure on its dotted lines into a tent, and glue one foot over the other.
    {#if inside(BOX)}In the box: {inside(BOX)}.{/if}
    {#if inside(KITCHEN)}In {names.kitchen}, behind the door: {inside(KITCHEN)}.{/if}
    {#if sketch.late.length > 0}Keep back those who come later; any drawn faintly arrive there.{/if}
    {#if draft.presents}
      Drop {counted(draft.presents, `more ${obstacle}`)} within three squares of the tree, clear of the box and the door,
      and walling nothing in.
    {/if}
    You need a few dice.
  </p>
  <h3>With things from about the house</h3>
  <ul>
    <li><b>The floor:</b> any paper or cloth, ruled into squares that hold four figures.</li>
    {#if board.pot.length > 0}<li><b>The tree:</b> a sprig of fir standing in a flowerpot.</li>{/if}
    {#if board.presents.length + draft.presents > 0}
      <li><b>{capitalised(obstacle)}s:</b> matchboxes, wrapped in paper.</li>
    {/if}
    {#if script.terrain.length > 0}<li><b>Terrain:</b> scraps of felt and foil, and small books.</li>{/if}
    {#if board.box.length > 0}
      <li><b>The box:</b> a toothpaste carton. Keep the {names.soldiers} inside it until it is opened.</li>
    {/if}
    {#if opening.cannon}<li><b>Cheese:</b> pinches of yellow modelling clay.</li>{/if}
    <li><b>The armies:</b> any Napoleonic figures, against model mice.</li>
    {#if !script.absent.includes('clara')}
      <li><b>{capitalised(names.clara)}:</b> the smallest doll that you can borrow.</li>
    {/if}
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
