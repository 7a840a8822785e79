<!-- One sort of terrain on some cells, 100 units to a square. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { TerrainPicture } from '../../../generated/nutcracker';
  import type { Cell } from '../board/camera';
  import { outline, paint } from './palette';
  import { PATCHES, spine } from './patches';

  const { picture, cells = [{ x: 0, y: 0 }] }: { picture: TerrainPicture; cells?: Cell[] } = $props();
  const patch = $derived(PATCHES[picture]);
  const shape = $derived(spine(cells));
  const BINDINGS = [paint.wine, paint.fir, paint.blue, '#b9692a', paint.violet];
</script>

{#snippet book(x: number, y: number, width: number, height: number, n: number)}
  <rect {x} {y} {width} {height} rx="3" fill={BINDINGS[n % BINDINGS.length]} />
  <path
    d={width > height
      ? `M${x + 9} ${y + 3}v${height - 6}m${width - 18} 0v${6 - height}`
      : `M${x + 3} ${y + 9}h${width - 6}m0 ${height - 18}h${6 - width}`}
    stroke={paint.gold}
  />
{/snippet}

{#snippet fir(transform: string)}
  <g {transform}>
    <path d="M-4 0h8v-10h-8z" fill={paint.wood} />
    <path d="M0-62 14-40H8l14 17h-7L28-7h-56l13-16h-7l14-17h-6z" fill={paint.fir} />
    <path d="M0-60 9-45l-5-2-4 4-4-4-5 2zM-14-26l7-9 7 4 7-4 7 9-8-2-6 4-6-4z" fill={paint.white} stroke="none" />
  </g>
{/snippet}

{#each patch?.bands ?? [] as [colour, width] (width)}
  <path
    d={shape}
    fill={colour}
    stroke={colour}
    stroke-width={width}
    stroke-linecap={patch?.corners}
    stroke-linejoin={patch?.corners === 'round' ? 'round' : 'miter'}
  />
{/each}
{#each cells as { x, y } (`${x} ${y}`)}
  {const n = $derived(Math.abs(x * 2 + y * 3))}
  <g {...outline} transform="translate({x * 100} {y * 100})">
    {#if picture === 'rug'}
      <path d="m50 27 23 23-23 23-23-23z" fill="#23386e" stroke="#e8c15a" />
      <path d="m50 41 9 9-9 9-9-9z" fill="#e8c15a" stroke="none" />
    {:else if picture === 'ice'}
      <path d="m28 52 24-24M36 62l30-30M58 70l14-14" stroke={paint.white} stroke-width="4" />
    {:else if picture === 'drift'}
      <g fill={paint.white} stroke="#7f95bf" stroke-width="2.5">
        <path d={n % 2 ? 'M10 56q8-42 36-40 14 1 20 14 20-4 26 26z' : 'M8 56q6-28 24-26 8-16 24-14 28 3 34 40z'} />
        <path d="M3 84q4-34 28-36 14 0 22 12 28-22 44 24-47 12-94 0z" />
        <path d="M53 60q7 9 8 18M18 72q4-10 12-12" fill="none" stroke="#b3c3de" />
      </g>
    {:else if picture === 'water'}
      <path d="M24 38q7 7 14 0 7 7 14 0M48 64q7 7 14 0 7 7 14 0" fill="none" stroke="#d9f2ff" stroke-width="3.5" />
    {:else if picture === 'bridge'}
      <path d="M26 12v76M42 12v76M58 12v76M74 12v76" stroke="#6b3a1c" stroke-width="2" />
    {:else if picture === 'books'}
      {#each [3, 8, 2, 7] as left, i (i)}{@render book(left, 75 - i * 23, 90 - (i % 2) * 3, 22, n + i)}{/each}
    {:else if picture === 'mousehole'}
      {#each [0, 1, 2, 3] as i (i)}{@render book(3 + i * 23.5, 5 + (i % 2) * 5, 23.5, 92 - (i % 2) * 5, n + i)}{/each}
      <path d="M20 97V66l4-5-1-7 7-4 2-7 8-1 5-5 7 3 8-2 4 6 7 2 1 8 6 5-1 7 3 5v26z" fill="#1c0f14" stroke="#f3dfb4" />
    {:else if picture === 'cushion'}
      <path d="M9 16q41 8 82 0-7 36 0 72-41-8-82 0 7-36 0-72z" fill={n % 2 ? '#3f9c96' : '#c9629a'} />
      <path d="M50 52 26 32m24 20 24-20M50 52 26 72m24-20 24 20" stroke-width="1.6" opacity=".45" />
      <g fill={paint.gold} stroke-width="1.8">
        {#each [[50, 52], [9, 16], [91, 16], [9, 88], [91, 88]] as [cx, cy], i (i)}<circle {cx} {cy} r="5" />{/each}
      </g>
    {:else if picture === 'blocks'}
      {#each [[6, 52, paint.red], [52, 52, paint.blue], [28, 10, paint.green]] as const as [left, top, fill], i (i)}
        <g transform="translate({left} {top})">
          <rect width="42" height="42" rx="4" {fill} />
          <path
            d={[
              'm12 32 9-22 9 22m-14-7h10',
              'M14 10v22h9a6 6 0 0 0 0-12h-9 7a5 5 0 0 0 0-10z',
              'M29 14a10 11 0 1 0 0 14',
            ][i]}
            fill="none"
            stroke={paint.white}
            stroke-width="4"
          />
        </g>
      {/each}
    {:else}
      <ellipse cx="50" cy="66" rx="47" ry="30" fill={paint.fir} opacity=".16" stroke="none" />
      {@render fir('translate(27 62) scale(.88)')}
      {@render fir('translate(74 66) scale(.92)')}
      {@render fir(`translate(${44 + (n % 3) * 5} 97) scale(.8)`)}
    {/if}
  </g>
{/each}
