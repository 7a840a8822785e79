<!-- What never moves: the floor, the wall with its clock and windows, and the Kitchen door. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Backdrop } from '../../../generated/nutcracker';
  import Clock from '../art/Clock.svelte';
  import Doorway from '../art/Doorway.svelte';
  import Flooring from '../art/Flooring.svelte';
  import Pawprints from '../art/Pawprints.svelte';
  import Wall from '../art/Wall.svelte';
  import Window from '../art/Window.svelte';
  import { viewer } from '../child/viewer.svelte';
  import { clockFace } from '../words';
  import { cellOf, gapTo, type Plan } from './camera';
  import { columnName } from './places';

  const { plan, backdrop, turn, dawn }: { plan: Plan; backdrop: Backdrop; turn: number; dawn: number | null } =
    $props();
  const id = $props.id();

  const night = $derived(dawn ? Math.min(1, (turn - 1) / dawn) : 0);
  const level = $derived(plan.wall === 'top' || plan.wall === 'bottom');
  const length = $derived(level ? plan.columns : plan.rows);
  const start = $derived(level ? plan.kitchen.x : plan.kitchen.y);
  const span = $derived(level ? plan.kitchen.width : plan.kitchen.height);
  /** The wall is drawn as if along the top, then folded onto its own edge. */
  const fold = $derived(
    {
      top: 'translate(0 -100)',
      bottom: `matrix(1 0 0 -1 0 ${plan.rows * 100 + 100})`,
      left: 'matrix(0 1 1 0 -100 0)',
      right: `matrix(0 1 -1 0 ${plan.columns * 100 + 100} 0)`,
    }[plan.wall],
  );
  /** Every third square out from the Kitchen, or else the one beside it, so that a short wall still has its clock. */
  const ornaments = $derived.by(() => {
    const gaps = Array.from({ length }, (_, i) => (i < start ? start - i : i - start - span + 1));
    const spaced = gaps.flatMap((gap, i) => (gap > 0 && gap % 3 === 2 ? i : []));
    return spaced.length > 0 ? spaced : gaps.flatMap((gap, i) => (gap === 1 ? i : []));
  });
</script>

<Flooring {backdrop} {id} columns={plan.columns} rows={plan.rows} />
<g transform={fold}>
  <Wall {backdrop} {length} {night} />
  {#if span > 0}<g transform="translate({start * 100 + 10} 0)"><Doorway {backdrop} width={span * 100 - 20} /></g>{/if}
</g>
{#each ornaments as along, i (along)}
  {const x = $derived(level ? along : plan.kitchen.x)}
  {const y = $derived(level ? plan.kitchen.y : along)}
  <g transform="translate({x * 100 + (level ? 6 : 12)} {y * 100 + 3}) scale(.88)">
    {#if i === 0}
      <Clock {night} />
      <rect x="8" y="81" width="84" height="27" rx="6" fill="#2a1820" stroke="#d9a431" stroke-width="2" />
      <text class="turn" x="50" y="103">{clockFace(turn, dawn)}</text>
    {:else if backdrop !== 'forest'}<Window {night} />{/if}
  </g>
{/each}
{#each plan.floor.doors as door (door)}
  {const { x, y } = $derived(cellOf(plan, door))}
  <g transform="translate({x * 100} {y * 100})">
    {#if backdrop === 'salon'}
      <rect x="7" y="7" width="86" height="86" rx="6" fill="#a9532f" opacity=".3" />
      <path d="M15 15h70v70H15z" fill="none" stroke="#f6dcab" stroke-width="3" stroke-dasharray="7" opacity=".8" />
    {:else}<Pawprints />{/if}
    <!-- A door in another wall has its own small way through to the same Kitchen. -->
    {#if gapTo(plan.wall, plan, { x, y }) > 0}
      <g transform="translate(27 18) scale(.62)"><Doorway {backdrop} width={74} /></g>
    {/if}
  </g>
{/each}
{#each { length: viewer.child ? 0 : plan.floor.width }, column (column)}
  {const { x, y } = $derived(cellOf(plan, { column, row: 0 }))}
  <text x={x * 100 + 5} y={y * 100 + 94}>{columnName(column)}</text>
{/each}
{#each { length: viewer.child ? 0 : plan.floor.height }, row (row)}
  {const { x, y } = $derived(cellOf(plan, { column: 0, row }))}
  <text x={x * 100 + 5} y={y * 100 + 19}>{row + 1}</text>
{/each}

<style>
  text {
    font: 700 18px var(--serif);
    fill: #7a4a20;
  }
  .turn {
    font-size: 25px;
    text-anchor: middle;
    fill: #ffe36e;
  }
</style>
