<!-- @component The lesson’s picture: a shrunken river, from the dam to the sea, under a hard sun. -->
<script lang="ts">
  import { GOLD, LINEN, WAX, box, faint, line, oval, placed, solid, transformed, wash, type Shape } from './shape';
  import Shapes from './Shapes.svelte';
  import { BARGE, SKYLINE } from './terrain/landmarks';
  import { SIGNS, type Sign } from './terrain/pen';

  const WATER = '#8fc0d4';
  const RIVER = 'M128 142C136 178 196 168 222 196S300 226 330 246S384 262 410 284';
  const signs = (sign: Sign, scale: number, spots: number[][]): Shape[] =>
    spots.flatMap(([x, y]) =>
      placed(
        SIGNS[sign].map((shape) => ({ ...shape, d: `M0 0${shape.d}` })),
        x,
        y,
        scale,
      ),
    );
  const mill = [
    solid(box(26, -52, 8, 52), '#b5604c'),
    solid('M-26 0v-20l16-10v10l16-10v10l16-10v30z', '#cf8f74'),
    line('M-19-6v-7M-10-6v-7M-1-6v-7M8-6v-7M16-6v-7', 3, '#5d6570'),
    wash(oval(38, -60, 9, 5) + oval(52, -67, 12, 6), LINEN, 0.85),
  ];
  const scene = [
    wash(box(0, 0, 480, 300), '#f8e3b0'),
    wash(oval(392, 46, 52), '#fbefc9'),
    ...Array.from({ length: 16 }, (_, n) =>
      transformed([line(`M0-32v-${n % 2 ? 8 : 15}`, 2, WAX)], `translate(392 46) rotate(${n * 22.5})`),
    ).flat(),
    solid(oval(392, 46, 25), GOLD),
    solid('M-5 110L38 44l30 34l40-52l52 60l34-30l60 56z', '#c4b49a'),
    solid('M-5 104q120-22 250 4t240 0v200h-490z', '#e6cf8e'),
    // The reservoir, and the mark that it used to reach.
    solid('M20 112q60-30 150-6l-14 26h-62q-60 0-74-20z', '#cdb083', 0.7),
    solid('M70 117q36-12 76-3l-2 18h-38q-26-2-36-15z', WATER, 0.7),
    solid('M94 112v-14l3-7l3 7v14z', LINEN, 0.7),
    solid('M356 305q20-44 129-66v66z', WATER),
    line(RIVER, 25),
    line(RIVER, 23, '#cdb083'),
    faint({ ...line(RIVER, 17, '#7a5c36'), dash: '1 9', cap: 'butt' as const }, 0.6),
    line(RIVER, 6, WATER),
    solid('M88 128q38 8 76 0l-6 24q-32 7-64 0z', '#d9d6cc'),
    line('M108 132v22M126 133v22M144 132v22', 0.7),
    ...signs('pine', 1.5, [
      [14, 146],
      [36, 158],
      [188, 122],
      [206, 130],
    ]),
    ...signs('field', 2.4, [
      [44, 204],
      [98, 212],
      [34, 232],
      [88, 240],
      [142, 236],
    ]),
    ...signs('village', 2, [[74, 182]]),
    ...placed(mill, 250, 176, 1.05),
    ...placed(SKYLINE, 392, 204, 1.15),
    ...signs('tree', 1.8, [
      [206, 250],
      [232, 262],
      [318, 140],
    ]),
    ...signs('tuft', 2, [
      [268, 262],
      [296, 278],
      [170, 282],
      [110, 278],
      [40, 280],
      [322, 290],
      [446, 140],
    ]),
    ...placed(BARGE, 444, 282, 1.9),
    ...signs('wave', 1.2, [
      [408, 298],
      [468, 262],
    ]),
  ];
</script>

<svg class="filling" viewBox="0 0 480 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <Shapes shapes={scene} />
</svg>
