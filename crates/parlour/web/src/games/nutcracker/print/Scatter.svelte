<!-- @component Where the cheese lands on each face of the die, seen from behind the cannon. -->
<script lang="ts">
  import Cannon from '../art/Cannon.svelte';
  import Die from '../../../ui/Die.svelte';
  import OnePage from '../../../print/OnePage.svelte';
  import { upTo } from '../../../print/paper';

  /** For faces 1 to 6: squares beyond the target, and squares to its right. */
  const { offsets }: { offsets: [number, number][] } = $props();
  /** Shots that stray farther are given in words alone. */
  const WIDEST = 4;
  const reach = $derived(Math.min(WIDEST, Math.max(1, ...offsets.flat().map(Math.abs))));
  const side = $derived(2 * reach + 1);
  const facesOn = (x: number, y: number): number[] =>
    offsets.flatMap(([beyond, right], n) => (beyond === reach - y && right === x - reach ? [n + 1] : []));

  function landing([beyond, right]: [number, number]): string {
    const way = (by: number, more: string, less: string): string[] =>
      by ? [`${Math.abs(by)} ${by > 0 ? more : less}`] : [];
    return [...way(beyond, 'over', 'short'), ...way(right, 'right', 'left')].join(' and ') || 'on target';
  }
</script>

<OnePage label="The scatter diagram">
  <h2>Where the cheese lands</h2>
  <p>Turn this page so that its cannon points the way that yours does, then throw one die.</p>
  <svg class="diagram" viewBox="-2 -2 {side * 100 + 4} {side * 100 + 100}" aria-hidden="true">
    {#each upTo(side * side) as n (n)}
      {const [x, y] = $derived([n % side, Math.floor(n / side)])}
      {const faces = $derived(facesOn(x, y))}
      {const across = $derived(Math.min(faces.length, faces.length > 4 ? 3 : 2))}
      <g transform="translate({x * 100} {y * 100})">
        <rect width="100" height="100" fill={faces.length ? '#fbeab4' : 'none'} stroke="#8d7c68" />
        {#if x === reach && y === reach}<circle
            cx="50"
            cy="50"
            r="46"
            fill="none"
            stroke="#a11a1f"
            stroke-width="3"
          />{/if}
        {#each faces as face, k (face)}
          {const top = $derived(51 - Math.ceil(faces.length / across) * 15)}
          <g transform="translate({51 - across * 15 + (k % across) * 30} {top + Math.floor(k / across) * 30})">
            <Die {face} />
          </g>
        {/each}
      </g>
    {/each}
    <g transform="translate({reach * 100 + 8} {side * 100 + 8}) scale(.84)"><Cannon angle={0} /></g>
  </svg>
  <table>
    <thead>
      <tr>
        {#each upTo(6) as n (n)}<th>{n + 1}</th>{/each}
      </tr>
    </thead>
    <tbody>
      <tr>
        {#each offsets as offset, n (n)}<td>{landing(offset)}</td>{/each}
      </tr>
    </tbody>
  </table>
  <p>The ring is the square that you aimed at. Cheese that leaves the board is lost.</p>
</OnePage>

<style>
  .diagram {
    display: block;
    width: 100%;
    height: 180mm;
    margin: 6mm 0;
  }
</style>
