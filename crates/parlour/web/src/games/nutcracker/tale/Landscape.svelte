<!-- What lies under the map's stops: the salon, the snowy wood and the Land of Sweets, with the path through them. -->
<script lang="ts">
  import Cheese from '../art/Cheese.svelte';
  import Clock from '../art/Clock.svelte';
  import Obstacle from '../art/Obstacle.svelte';
  import { outline, paint } from '../art/palette';
  import Present from '../art/Present.svelte';
  import Window from '../art/Window.svelte';
  import { pathOf, WIDE, type Point, type Trail } from './trail';

  /** `reached` is how many stops the child has come to. */
  const { trail, reached }: { trail: Trail; reached: number } = $props();
  const { width, height, stops } = $derived(trail);

  interface Scenery {
    snow: string;
    sweets: string;
    windows: Point[];
    clock: Point;
    presents: Point[];
    cheese: Point;
    firs: Point[];
    lollipops: Point[];
    cakes: Point[];
  }
  // prettier-ignore
  const ACROSS: Scenery = {
    snow: 'M0 232q120-26 250-4t260-2 280 16q-30 90 10 198H0z',
    sweets: 'M0 232q120-26 250-4l160 12q30 100-4 200H0z',
    windows: [[212, 62], [582, 62], [958, 62]], clock: [397, 62],
    presents: [[34, 196], [400, 206], [770, 208], [968, 238]], cheese: [965, 420],
    firs: [[598, 290], [440, 282], [772, 300], [598, 428], [774, 430], [440, 430]],
    lollipops: [[32, 310], [228, 288], [388, 424]], cakes: [[36, 428], [224, 428]],
  };
  // prettier-ignore
  const DOWN: Scenery = {
    snow: 'M0 292q90-22 200-4t200-4v276H0z',
    sweets: 'M0 436q100-26 200-12t200 8v128H0z',
    windows: [[266, 54]], clock: [135, 54],
    presents: [[20, 168], [262, 168], [382, 278]], cheese: [128, 280],
    firs: [[16, 340], [144, 332], [270, 326], [386, 334]],
    lollipops: [[36, 500], [122, 540], [312, 520]], cakes: [[70, 548], [364, 540]],
  };
  const scenery = $derived(trail === WIDE ? ACROSS : DOWN);
  const scale = $derived(trail.size / 200);
  /** Sets a drawing of 100 on its feet at a point. */
  const stand = ([x, y]: Point): string => `translate(${x} ${y}) scale(${scale}) translate(-50 -100)`;
</script>

<svg viewBox="0 0 {width} {height}" aria-hidden="true">
  <rect {width} {height} fill="#e3b877" />
  {#each { length: 12 }, n (n)}<path d="M0 {90 + n * 26}H{width}" stroke="#c99a58" stroke-width="1.5" />{/each}
  <rect {width} height="64" fill="#7a1a28" />
  <path d="M0 64H{width}" stroke="#f3d691" stroke-width="6" />
  <path d={scenery.snow} fill="#e8f2ff" stroke="#fff" stroke-width="6" />
  <path d={scenery.sweets} fill="#ffcfe0" stroke="#fff" stroke-width="8" />
  {#each scenery.windows as at (at)}<g transform={stand(at)}><Window /></g>{/each}
  <g transform={stand(scenery.clock)}><Clock /></g>

  <g fill="none" stroke-linecap="round">
    <path d={pathOf(stops)} stroke="#8a5028" stroke-width="26" />
    <path d={pathOf(stops)} stroke="#fff6df" stroke-width="20" />
    <path d={pathOf(stops)} stroke="#c9a568" stroke-width="7" stroke-dasharray="0 15" />
    <path d={pathOf(stops.slice(0, reached))} stroke={paint.red} stroke-width="9" />
  </g>

  {#each scenery.presents as at, n (at)}<g transform={stand(at)}><Present wrapping={n} /></g>{/each}
  <g transform="{stand(scenery.cheese)} translate(15 20) scale(.7)"><Cheese /></g>
  {#each scenery.firs as at (at)}
    <g transform={stand(at)} {...outline} stroke-width="3.5">
      <path d="M44 80h12v18H44z" fill={paint.wood} />
      <path d="M50-4 72 30h-9l19 28H70l20 28H10l20-28H18l19-28h-9z" fill={paint.fir} />
      <path d="M50-4 66 21q-8 8-16 0-8 8-16 0z" fill="#fff" />
    </g>
  {/each}
  {#each scenery.lollipops as at, n (at)}
    <g transform={stand(at)} {...outline} stroke-width="3.5">
      <path d="M46 50h8v48h-8z" fill="#fff" />
      <circle cx="50" cy="28" r="29" fill={[paint.red, paint.sky, paint.gold][n]} />
      <path d="M50 28a5 5 0 0 1 10 0 11 11 0 0 1-22 0 16 16 0 0 1 32 0" fill="none" stroke="#fff" stroke-width="5" />
    </g>
  {/each}
  {#each scenery.cakes as at, n (at)}<g transform={stand(at)}><Obstacle backdrop="sweets" variety={n} /></g>{/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 18px;
  }
</style>
