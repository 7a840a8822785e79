/** Hair, hats and clothes. Each takes its tint; hair has a layer behind the head and one before it. */
import { GOLD, LINEN, WAX, box, faint, line, mirrored, oval, solid, wash, type Shape } from '../shape';

interface Layers {
  back: Shape[];
  front: Shape[];
}

const SWEPT = 'M32 45c-5-31 41-31 36 0q-2-9-6-12q-12-4-24 0q-4 3-6 12z';
const PARTED = 'M32 48c-6-35 42-35 36 0q-4-13-18-17q-14 4-18 17z';
const curls = (tint: string, spots: [number, number][], r: number): Shape[] =>
  mirrored(
    spots.flatMap(([x, y]) => [solid(oval(x, y, r, r * 0.72), tint, 0.9), line(`M${x - 2} ${y}q1.5-2 3 0`, 0.6)]),
  );

export const HAIR = {
  wig: (tint: string): Layers => ({
    back: [solid('M60 62l14-4l-2 8l5 6l-16 0z', '#2c2a33')],
    front: [
      solid(SWEPT, tint),
      line('M42 30q1-4 3-6M50 29v-6M58 30q-1-4-3-6', 0.6),
      ...curls(
        tint,
        [
          [30, 49],
          [30.5, 42],
        ],
        5.4,
      ),
    ],
  }),
  judge: (tint: string): Layers => ({
    back: [],
    front: [
      solid(PARTED, tint),
      ...curls(
        tint,
        [
          [29, 78],
          [28, 71],
          [28, 64],
          [27.5, 57],
          [28, 50],
          [28.5, 43],
          [31, 36],
          [36, 29],
          [44, 24],
        ],
        6.6,
      ),
    ],
  }),
  tower: (tint: string): Layers => ({
    back: [],
    front: [
      solid('M32 45c-9-14-4-40 18-40s27 26 18 40q-2-9-6-12q-12-4-24 0q-4 3-6 12z', tint),
      line('M40 30q-4-12 2-20M50 29v-20M60 30q4-12-2-20', 0.6),
      ...curls(
        tint,
        [
          [30, 48],
          [28.5, 41],
          [28, 34],
        ],
        5.4,
      ),
    ],
  }),
  cropped: (tint: string): Layers => ({ back: [], front: [solid(SWEPT, tint)] }),
  mop: (tint: string): Layers => ({
    back: [],
    front: [
      solid(
        'M31 47l-4-9l3-1l-2-8l6 0l2-8l6 2l6-7l4 6l8-3l2 7l8 1l-1 7l5 4l-5 9l-3-10l-5 1l-3-5l-5 4l-5-5l-4 5l-5-3l-4 4z',
        tint,
      ),
    ],
  }),
  curly: (tint: string): Layers => ({
    back: curls(
      tint,
      [
        [31, 54],
        [29, 46],
      ],
      6,
    ),
    front: curls(
      tint,
      [
        [31, 38],
        [35, 30],
        [43, 24],
        [45, 29],
      ],
      7,
    ),
  }),
  long: (tint: string): Layers => ({
    back: [solid('M31 36c-9 16-2 24-7 36q12 8 26 2q14 6 26-2c-5-12 2-20-7-36z', tint)],
    front: [solid(PARTED, tint), line('M50 31v-8M46 27q-8 3-11 11M54 27q8 3 11 11', 0.6)],
  }),
  plaits: (tint: string): Layers => ({
    back: [],
    front: [
      ...mirrored([81, 74, 67, 60, 53].map((y) => solid(oval(31, y, 4, 4.6), tint, 0.9))),
      ...mirrored([solid('M31 86l-5-2v6l10-6v6z', WAX, 0.7)]),
      solid(PARTED, tint),
    ],
  }),
};

const COCKED = 'M17 27q11 1 17-11q16-9 32 0q6 12 17 11q-5 9-17 7q-10-1-16 4q-6-5-16-4q-12 2-17-7z';
const tricorne = (tint: string): Shape[] => [
  solid(COCKED, tint),
  line('M20 28q11 0 16-8q9 3 14 15q5-12 14-15q5 8 16 8', 1.6, GOLD),
  solid(oval(67, 27, 3), LINEN, 0.7),
];

export const HATS = {
  tricorne,
  plumed: (tint: string): Shape[] => [
    solid('M60 20c0-14 14-19 27-12q-6 1-6 4q-5-1-6 4q-5 0-6 6z', LINEN),
    ...tricorne(tint),
  ],
  /** Two sizes too big. */
  mitre: (tint: string): Shape[] => [
    solid('M30 42c0-18 10-31 20-37c10 6 20 19 20 37q-20-4-40 0z', GOLD),
    solid('M30 42l.7-7q19-4 38.6 0l.7 7q-20-4-40 0z', tint),
    solid(oval(50, 22, 5, 6), LINEN, 0.7),
    line('M47 19l6 6M53 19l-6 6M40 30q0-9 6-16M60 30q0-9-6-16', 0.7),
    solid(oval(50, 5, 3.4), tint),
  ],
  helmet: (tint: string): Shape[] => [
    solid('M45 18c-4-19 30-18 33 6q2 14 6 22c-14-4-12-22-27-26z', tint),
    solid('M31 37c0-28 38-28 38 0z', GOLD),
    solid('M29 39l2-8q19-4 38 0l2 8q-21-5-42 0z', '#5b4330'),
    line('M39 26q2-5 7-7', 1.4, LINEN),
  ],
  fur: (tint: string): Shape[] => [
    solid('M33 28l-5-13l22-6l22 6l-5 13z', tint),
    line('M28 15l22 5l22-5M50 20v8', 0.8),
    solid('M31 38q-3-6 1-11q18-4 36 0q4 5 1 11q-19-5-38 0z', '#8d8578'),
    line('M36 30v3M42 29v3M48 28.5v3M54 28.5v3M60 29v3M65 30v3', 0.7),
  ],
  broad: (tint: string): Shape[] => [
    solid('M35 29l3-16q12-4 24 0l3 16z', tint),
    solid('M16 33q34-14 68 0q-10 5-18 3q-16-5-32 0q-8 2-18-3z', tint),
    line('M37 24q13-3 26 0', 2.4, WAX),
  ],
  cap: (tint: string): Shape[] => [
    solid('M30 35c-8-21 46-26 41-2z', tint),
    solid('M29 36q20-9 46-2q-3 4-9 3q-18-5-37-1z', tint),
  ],
  riding: (tint: string): Shape[] => [
    solid('M56 20c4-12 18-13 26-6q-13-1-19 10z', '#d9705c'),
    solid('M30 25q8-1 11-9q11-4 20 3q3 8 11 10q-9 4-20 0q-12 1-22-4z', tint),
  ],
  garland: (tint: string): Shape[] =>
    mirrored(
      [
        [34, 32],
        [39, 26],
        [46, 23],
      ].flatMap(([x = 0, y = 0], index) => [
        solid(oval(x, y, 3.8), index % 2 ? LINEN : tint, 0.7),
        wash(oval(x, y, 1.3), GOLD),
      ]),
    ),
  plumes: (tint: string): Shape[] => [
    solid('M62 22c0-14 10-20 21-16q-9 4-10 10q6-4 13 0q-12 2-21 10z', tint),
    { ...line('M33 20q17 12 32 2', 2.6, GOLD), dash: '0.1 3.6' },
  ],
  veil: (tint: string): Shape[] => [
    solid('M50 17c-26 0-24 30-32 66l16-4c-5-14-4-30-1-44h34c3 14 4 30-1 44l16 4c-8-36-6-66-32-66z', tint),
    solid('M33 37l1-7q16-6 32 0l1 7q-17-5-34 0z', LINEN),
  ],
};

const SHOULDERS = 'M10 102c1-20 14-25 30-29h20c16 4 29 9 30 29z';
const stock = solid('M42 68h16v7q-8 4-16 0z', LINEN, 0.9);
const jabot = solid('M45 76h10l2 6l-3 1l2 5l-6 5l-6-5l2-5l-3-1z', LINEN, 0.8);
const buttons = (x: number): Shape[] => [83, 90, 97].map((y) => solid(oval(x, y, 1.4), GOLD, 0.5));
const coat = (tint: string, facing: string): Shape[] => [
  solid(SHOULDERS, tint),
  solid('M41 73h18l-2 29h-14z', '#e8d9ae'),
  ...mirrored([solid('M41 72l-9 4l3 26h10z', facing), ...buttons(39)]),
  stock,
];

export const CLOTHES = {
  civil: (tint: string, facing: string): Shape[] => [...coat(tint, facing), jabot],
  officer: (tint: string, facing: string): Shape[] => [
    ...coat(tint, facing),
    ...mirrored([solid('M16 83q5-8 15-7l1 4q-8 0-12 7z', GOLD, 0.8)]),
    solid('M42 78q8 4 16 0q-1 9-8 9t-8-9z', '#cfd3d6', 0.8),
  ],
  ranker: (tint: string, facing: string): Shape[] => [
    ...coat(tint, facing),
    ...mirrored([solid('M24 79l6-3l34 26h-11z', LINEN, 0.8)]),
  ],
  sash: (tint: string, facing: string): Shape[] => [
    ...coat(tint, tint),
    solid('M23 79l9-4l38 27h-16z', facing),
    jabot,
    solid('M70 81l2 4l4 1l-3 3l1 5l-4-3l-4 3l1-5l-3-3l4-1z', GOLD, 0.6),
  ],
  bands: (tint: string): Shape[] => [
    solid(SHOULDERS, tint),
    stock,
    ...mirrored([solid('M49.5 77h-5l-3 15h7z', LINEN, 0.8)]),
  ],
  habit: (tint: string): Shape[] => [
    solid(SHOULDERS, tint),
    solid('M31 42c-5 28 3 42 19 42s24-14 19-42z', LINEN),
    line('M50 88v11M46 92h8', 1.8, GOLD),
  ],
  gown: (tint: string, facing: string): Shape[] => [
    solid('M13 102c1-18 11-24 26-28q11 12 22 0c15 4 25 10 26 28z', tint),
    { ...line('M37 76q13 15 26 0', 5, LINEN), dash: '0.1 4.2' },
    solid('M50 90l-8-4v9l16-9v9z', facing, 0.8),
  ],
  bodice: (tint: string, facing: string): Shape[] => [
    solid(SHOULDERS, LINEN),
    ...mirrored([solid('M38 74l-9 3l1 25h15q1-16-7-28z', tint)]),
    line('M44 90l12 4l-12 4M56 90l-12 4l12 4', 0.8),
    solid('M40 71q10 7 20 0l-7 9l4 8l-7-5l-7 5l4-8z', facing, 0.9),
  ],
  jersey: (tint: string, facing: string): Shape[] => [
    solid(SHOULDERS, tint),
    solid('M40 70q10 5 20 0l1 7q-11 6-22 0z', tint, 0.9),
    line('M18 91q32 7 64 0', 3, facing),
  ],
  jacket: (tint: string, facing: string): Shape[] => [
    solid(SHOULDERS, tint),
    solid('M41 72q9 7 18 0l-5 30h-8z', LINEN, 0.9),
    ...mirrored([solid('M41 72l-8 5l4 7l-2 3l13 15z', tint, 0.9)]),
    solid(oval(68, 90, 2), facing, 0.6),
  ],
  scarf: (tint: string, facing: string): Shape[] => [
    solid(SHOULDERS, tint),
    solid('M53 79h9l2 23h-10z', facing, 0.9),
    solid('M39 69q11 6 22 0l3 8q-14 9-28 0z', facing, 0.9),
  ],
  cloak: (tint: string, facing: string): Shape[] => [
    solid(SHOULDERS, tint),
    stock,
    jabot,
    ...mirrored([solid('M45 84l-23-26q-2 17 10 23z', facing)]),
    faint(line('M30 86l-4 16M70 86l4 16', 0.8), 0.6),
  ],
};

export const neck = (skin: string): Shape => solid(box(43, 60, 14, 26), skin);
