<!-- The furniture and the figures. Each is its own element, so that a move is one transition. -->
<script lang="ts">
  import type { Backdrop } from '../../../generated/nutcracker';
  import Cheese from '../art/Cheese.svelte';
  import Figure from '../art/Figure.svelte';
  import Obstacle from '../art/Obstacle.svelte';
  import SoldierBox from '../art/SoldierBox.svelte';
  import Thing from '../art/Thing.svelte';
  import Tree from '../art/Tree.svelte';
  import { BOX, mealsOf, type Scene } from '../scene';
  import type { Cell } from './camera';
  import { isPrincipal, type Stand } from './crowd';
  import type { Marks } from './marks';
  import type { Places } from './places';

  interface Props {
    places: Places;
    backdrop: Backdrop;
    scene: Scene;
    stands: Stand[];
    marks: Marks;
    /** The figures in the latest move. */
    moving: ReadonlySet<number>;
    /** The figures who are attacking, each with the way to its foe, in cells. */
    lunges: ReadonlyMap<number, Cell>;
  }
  const { places, backdrop, scene, stands, marks, moving, lunges }: Props = $props();

  const boxed = $derived(scene.pieces.filter(({ at, pose }) => at === BOX && pose !== 'gone'));
  const inside = $derived(boxed.filter(({ kind }) => kind === 'soldiers').length);

  function isCrowded(square: string): boolean {
    return scene.pieces.some((piece) => piece.at === square && piece.pose !== 'gone');
  }

  function at({ x, y }: Cell, scale = 1): string {
    return `translate(${x * 100}%, ${y * 100}%) scale(${scale})`;
  }
</script>

{#each places.layout.presents as square, i (square)}
  <svg viewBox="0 0 100 100" style:transform={at(places.cell(square), 0.92)}>
    <Obstacle {backdrop} variety={i} />
  </svg>
{/each}
{#each places.layout.pot as square (square)}
  <svg viewBox="0 0 100 100" style:transform={at(places.cell(square))}>
    <g transform="translate(13 25) scale(.74)"><Tree /></g>
  </svg>
{/each}
{#each places.layout.box as square, i (square)}
  <svg viewBox="0 0 100 100" style:transform={at(places.cell(square), 0.94)}>
    <SoldierBox {backdrop} open={scene.boxOpen} {inside} />
    {#if i === 0 && scene.boxOpen && boxed.length > inside}
      <g transform="translate(0 50) scale(.46)"><Figure kind="cannon" /></g>
    {/if}
  </svg>
{/each}
{#each scene.things as { picture, at: square, bearer }, n (n)}
  {#if bearer === null}
    {const { x, y } = $derived(places.cell(square))}
    <svg
      class="thing"
      viewBox="0 0 100 100"
      style:transform={isCrowded(square) ? at({ x, y: y + 0.3 }, 0.36) : at({ x, y }, 0.56)}
    >
      <circle cx="50" cy="50" r="62" /><Thing {picture} />
    </svg>
  {/if}
{/each}
{#each mealsOf(scene) as { at: square, eaters }, n (n)}
  {const { x, y } = $derived(places.cell(square))}
  <!-- It dwindles as the Mice have their fill. -->
  {const size = $derived(Math.min(0.8, 0.5 + eaters.length * 0.04))}
  <svg
    class="meal"
    viewBox="0 0 100 100"
    style:z-index={Math.round((y + 3) * 20)}
    style:transform={isCrowded(square) ? at({ x: x - 0.27, y: y - 0.3 }, size * 0.62) : at({ x, y }, size)}
  >
    <Cheese />
    <path d="M14 92h.1M30 97h.1M70 95h.1M98 88h.1" />
  </svg>
{/each}
{#each stands as { piece, x, y, scale, seen } (piece.id)}
  {const { id, kind, troop, bears = [], pose, facing } = $derived(piece)}
  {const lunge = $derived(lunges.get(id))}
  <svg
    viewBox="0 0 100 100"
    style:--lunge={lunge && `${lunge.x * 38}px ${lunge.y * 38 - 8}px`}
    class={[
      'piece',
      { principal: isPrincipal(piece), lunge, unseen: !seen, held: marks.held.has(id), moving: moving.has(id) },
    ]}
    style:transform={at({ x: x - 0.5, y: y - 0.5 }, scale)}
    style:z-index={Math.round((y + 2) * 20) + Number(seen) + (isPrincipal(piece) ? 32 - id : 0)}
  >
    {#if seen || moving.has(id)}
      <ellipse class={{ free: marks.free.has(id) }} cx="50" cy="93" rx="31" ry="8" />
      {#key pose}
        <g class={[kind, pose]}>
          <Figure {kind} {troop} {pose} {id} angle={facing && places.angle(facing)} />
          {#each bears as { picture }, n (n)}
            <g class="thing" transform="translate({54 - n * 26} 46) scale(.46)">
              <circle cx="50" cy="50" r="58" /><Thing {picture} />
            </g>
          {/each}
        </g>
      {/key}
    {/if}
  </svg>
{/each}

<style>
  svg {
    position: absolute;
    width: var(--cell);
    height: var(--cell);
    overflow: visible;
  }
  .piece {
    transition:
      transform 0.42s ease-in-out,
      opacity 0.15s;
  }
  /* A pale edge lifts them from the crowd. */
  .principal {
    filter: drop-shadow(0 0 1px #fff) drop-shadow(0 0 1.5px #fff);
  }
  .thing {
    z-index: 999;
  }
  .meal {
    transition: transform 0.4s;
  }
  .meal > path {
    stroke: #c98a1b;
    stroke-width: 7;
    stroke-linecap: round;
  }
  .thing > circle {
    fill: #fff6c8;
    fill-opacity: 0.85;
    stroke: #f7c23c;
    stroke-width: 5;
  }
  .unseen {
    opacity: 0;
    transition-delay: 0s, 0.4s;
  }
  ellipse {
    fill: #2a182030;
  }
  .free {
    fill: #ffe36e;
    stroke: #2a1820;
    stroke-width: 2;
  }
  .piece > g {
    transform-origin: 50px 88px;
    transition: translate 0.15s;
  }
  .held > g {
    translate: 0 -9px;
  }
  .moving > g {
    animation: march 0.25s 2 ease-in-out;
  }
  .lunge > g {
    animation: lunge 0.27s 2 alternate ease-in;
  }
  .piece > .fallen,
  .piece > .stunned {
    --upright: 80deg;
    transform-origin: 50px 70px;
    animation: topple 0.48s ease-in;
  }
  .piece > .mice,
  .piece > .king {
    --upright: -80deg;
  }
  .piece > .feasting {
    animation: nibble 0.22s 8 alternate;
  }
  @keyframes march {
    50% {
      transform: translateY(-13px) rotate(5deg);
    }
  }
  @keyframes lunge {
    to {
      translate: var(--lunge);
    }
  }
  @keyframes topple {
    0% {
      rotate: var(--upright);
    }
    65%,
    100% {
      rotate: 0deg;
    }
    82% {
      rotate: calc(var(--upright) / 7);
    }
  }
  @keyframes nibble {
    to {
      scale: 1.04 0.93;
    }
  }
</style>
