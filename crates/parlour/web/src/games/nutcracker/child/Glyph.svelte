<!-- The pictures on a child's buttons, each in a square of 100. -->
<svelte:options namespace="svg" />

<script lang="ts" module>
  import { outline, paint } from '../art/palette';

  /** A path, its fill, and for a thick line its colour and width. */
  type Stroke = [d: string, fill: string, line?: string, width?: number];
  const line = (d: string, colour: string, width: number): Stroke[] => [
    [d, 'none', paint.ink, width + 8],
    [d, 'none', colour, width],
  ];
  const disc = (x: number, y: number, r: number): string =>
    `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0 ${r} ${r} 0 1 0 ${-2 * r} 0z`;
  const face = (fill: string, mouth: string): Stroke[] => [
    [disc(50, 50, 44), fill],
    ['M35 37v6M65 37v6', 'none', paint.ink, 10],
    [mouth, 'none', paint.ink, 7],
  ];
  const STAR = 'M50 6l13.5 28.5 31 4-23 21.5 6 31L50 76 22.5 91l6-31-23-21.5 31-4z';
  const HORN = 'M10 38h18l24-20v64L28 62H10z';

  const GLYPHS = {
    again: [...line('M76 34A31 31 0 1 0 81 56', paint.gold, 12), ['M88 10v34H54z', paint.gold]],
    back: [...line('M34 40h26a21 21 0 0 1 0 42H42', paint.sky, 12), ['M40 14v52L6 40z', paint.sky]],
    bell: [
      [disc(50, 84, 10), paint.brass],
      [disc(50, 13, 8), paint.red],
      ['M50 18q27 0 27 32 0 16 13 24v6H10v-6q13-8 13-24 0-32 27-32z', paint.gold],
      ['M35 52q-1-18 9-22', 'none', paint.white, 6],
    ],
    bugle: [
      ['M30 58v30l14-8 14 8V58z', paint.red],
      ...line('M30 44q-12 0-12 10t12 10h26q10 0 10-10', paint.gold, 5),
      ['M8 38h44q26 0 38-22v54Q78 48 52 48H8z', paint.gold],
      ['M5 33h7v20H5z', paint.brass],
    ],
    cross: line('M24 24l52 52M76 24 24 76', paint.red, 14),
    cup: [
      ...line('M26 22H12q0 26 22 28M74 22h14q0 26-22 28', paint.gold, 4),
      ['M24 10h52q2 44-20 52v14H44V62Q22 54 24 10z', paint.gold],
      ['M28 76h44v16H28z', paint.wood],
      ['M36 20q0 18 6 26', 'none', paint.white, 5],
    ],
    dice: [
      ['M26 12h48q14 0 14 14v48q0 14-14 14H26q-14 0-14-14V26q0-14 14-14z', paint.white],
      ['M32 32h.1M68 32h.1M50 50h.1M32 68h.1M68 68h.1', 'none', paint.ink, 15],
    ],
    door: [
      ['M20 92V10h60v82z', '#ffeaa6'],
      ['M20 10l38 9v79l-38-6z', paint.wood],
      ['M48 58h.1', 'none', paint.gold, 10],
    ],
    flag: [['M30 12q16-8 30 0t30 2v38q-16 6-30-2t-30 0z', paint.red], ...line('M28 92V10', paint.gold, 4)],
    friends: [
      ['M46 92q0-36 24-36t24 36z', paint.blue],
      [disc(70, 32, 18), paint.skin],
      ['M8 92q0-28 21-28t21 28z', paint.red],
      [disc(29, 48, 16), paint.skin],
      ['M64 29v1M76 29v1M65 38q5 4 10 0M24 45v1M34 45v1M25 53q4 3 8 0', 'none', paint.ink, 3.5],
    ],
    glasses: [
      ['M42 50q8-8 16 0M8 50l6-26h8M92 50l-6-26h-8', 'none', paint.ink, 7],
      [disc(25, 57, 18) + disc(75, 57, 18), '#cfe8ff', paint.ink, 7],
    ],
    hand: [
      ['M32 56V13a9 9 0 0 1 18 0v24q10-5 14 4 10-4 13 5 12-2 12 10v10q0 14-9 20H40L14 59q-3-13 9-10z', paint.white],
      ['M50 38v14M64 42v12M77 47v9', 'none', paint.ink, 3],
      ['M36 84h48v13H36z', '#9a5be0'],
    ],
    happy: face('#9be3a8', 'M29 60q21 24 42 0'),
    heart: [
      ['M50 90C-14 46 16-4 50 26 84-4 114 46 50 90z', '#f0506a'],
      ['M23 38q1-11 11-11', 'none', paint.white, 6],
    ],
    map: [
      ['M6 22l29-10 30 10 29-10v66L65 88 35 78 6 88z', '#f6dcab'],
      ['M35 12v66M65 22v66', 'none', '#c9a568', 3],
      ['M18 70q12-34 30-16t26-16', 'none', paint.red, 6],
      [disc(78, 34, 8), paint.gold],
    ],
    moon: [['M58 8A43 43 0 1 0 92 64 36 36 0 0 1 58 8z', '#ffec94']],
    never: line(`${disc(50, 50, 36)}M25 25l50 50`, paint.red, 9),
    play: [['M24 10l66 40-66 40z', paint.white]],
    quiet: [[HORN, '#c9bba9'], ...line('M66 38l24 24M90 38 66 62', paint.red, 5)],
    speaker: [
      [HORN, paint.sky],
      ['M64 36q10 14 0 28M76 24q20 26 0 52', 'none', paint.ink, 7],
    ],
    star: [[STAR, '#ffd93b']],
    'no-star': [[STAR, '#eadfc8', '#8a7556', 5]],
    sun: [
      ['M50 4v12M50 84v12M4 50h12M84 50h12M17 17l9 9M74 74l9 9M83 17l-9 9M26 74l-9 9', 'none', '#ee9a24', 8],
      [disc(50, 50, 27), '#ffd93b'],
      ['M41 45v2M59 45v2M40 57q10 9 20 0', 'none'],
    ],
    surrender: [['M30 12q16-8 30 0t30 2v38q-16 6-30-2t-30 0z', '#fff'], ...line('M28 92V10', paint.wood, 4)],
    swords: [
      ...line('M14 14l58 58M86 14 28 72', paint.steel, 8),
      ...line('M60 82l22-22M72 72l14 14M40 82 18 60M28 72 14 86', paint.gold, 5),
    ],
    tick: line('M16 54l24 24 44-54', paint.white, 14),
    unsure: face('#ffe36e', 'M33 67h34'),
    waking: [
      ['M10 30Q8 8 32 10zM90 30Q92 8 68 10z', paint.gold],
      ['M28 80l-8 12M72 80l8 12', 'none', paint.ink, 7],
      [disc(50, 54, 35), paint.red],
      [disc(50, 54, 25), paint.white],
      ['M50 38v16l11 7', 'none'],
    ],
    worried: face('#ffb0a0', 'M31 72q19-20 38 0'),
  } satisfies Record<string, Stroke[]>;

  export type GlyphName = keyof typeof GLYPHS;
</script>

<script lang="ts">
  const { name }: { name: GlyphName } = $props();
  const strokes: Stroke[] = $derived(GLYPHS[name]);
</script>

<g {...outline}>
  {#each strokes as [d, fill, stroke, width = 4.5], i (i)}<path {d} {fill} {stroke} stroke-width={width} />{/each}
</g>
