/** Treasures and the sealed card, each on a 100 × 100 ground. */
import { ground } from './portrait';
import {
  GOLD,
  LINEN,
  WAX,
  box,
  faint,
  line,
  mirrored,
  named,
  oval,
  solid,
  transformed,
  wash,
  type Shape,
} from './shape';

const seal = (x: number, y: number, r: number): Shape[] =>
  transformed(
    [
      solid('M0-10q4-1 6 2q5 2 4 7q1 5-3 8q-3 4-8 3q-5 0-7-4q-3-4-2-8q1-6 6-7z', WAX, 0.6),
      line(oval(0, 0, 6.6), 0.7, '#e8998a'),
      line('M-4.5 0q4.5-5 9 0q-4.5 5-9 0zM0 0h.01', 1.1, '#f6d3c4'),
    ],
    `translate(${x} ${y}) scale(${r / 10})`,
  );

const BASTION = solid('M-7-15l-3-5l10-11l10 11l-3 5z', '#d98a78', 0.9);

const TREASURES: Record<string, Shape[]> = {
  'fortress-plans': [
    solid(box(14, 15, 72, 70), LINEN),
    ...mirrored([solid('M8 13q4-4 9 0v74q-5 4-9 0z', '#e9dcb8')]),
    line(oval(50, 52, 25), 4, '#b5d3dc'),
    ...[0, 72, 144, 216, 288].flatMap((turn) => transformed([BASTION], `translate(50 52) rotate(${turn})`)),
    solid('M50 31l20 14.5l-7.6 23.5h-24.8l-7.6-23.5z', '#ecc9b4', 0.9),
    line('M50 43l9 6l-4 10h-10l-4-10zM64 80h16M64 78v4M72 78v4M80 78v4', 0.8),
  ],
  'army-table': [
    solid(box(19, 12, 64, 79), '#7a2f35'),
    solid(box(16, 9, 63, 78), LINEN),
    line('M28 18h39', 2.4),
    line('M22 26h51M22 40h51M22 54h51M22 68h51M22 81h51M42 26v55', 0.6),
    ...['#b23a30', '#34508a', '#3f6b4c', GOLD].flatMap((tint, row) => [
      solid(`M27 ${38 + row * 14}v-9h11l-3 3l3 3h-11`, tint, 0.8),
      line(
        [0, 1, 2, 3, 4, 5]
          .slice(row % 3)
          .map((mark) => `M${71 - mark * 5 + (row % 3) * 5} ${30 + row * 14}v6`)
          .join(''),
        1.3,
      ),
    ]),
  ],
  'defence-plan': [
    solid(
      'M24 66c-17-1-19-22-7-28c-3-18 15-27 26-20c10-12 31-7 33 7c17 3 18 26 5 31c1 14-19 19-27 12c-9 8-26 7-30-2z',
      LINEN,
    ),
    solid(oval(25, 81, 6, 4.5) + oval(14, 91, 3.4, 2.6), LINEN),
    line('M22 50q16-12 28-3t32-8', 3.4, '#9cc3d2'),
    solid(box(32, 55, 12, 6) + box(50, 55, 12, 6), '#3f6b4c', 0.8),
    solid(box(42, 24, 16, 6), '#34508a', 0.8),
    line('M66 56q10-12-3-25M63 37v-6h6M30 53q-3-14 8-22M32 31h6v6', 2, WAX),
  ],
};

const CASKET: Shape[] = [
  solid('M18 48c0-30 64-30 64 0z', '#9a6238'),
  solid(box(18, 48, 64, 32), '#80502e'),
  ...mirrored([solid('M27 80v-32q0-12 4-18l6-3q-4 8-4 21v32z', GOLD, 0.8)]),
  solid(box(44, 43, 12, 16), GOLD),
  line('M50 49v5', 2.2),
];

export const TREASURE_KEYS: string[] = Object.keys(TREASURES);

export const treasure = (art: string | null | undefined): Shape[] => [
  ...ground('#e3c77e'),
  ...(named(TREASURES, art) ?? CASKET),
];

const LATTICE = Array.from({ length: 20 }, (_, n) => `M${n * 10 - 100} 0l100 100M${n * 10} 0l-100 100`).join('');

/** The back of a secret argument. */
export const SEALED: Shape[] = [
  wash(box(0, 0, 100, 100), '#3b2b4f'),
  faint(line(LATTICE, 0.6, GOLD), 0.5),
  solid(box(14, 26, 72, 48), '#efe2c0'),
  line('M14 26l36 28l36-28M14 74l26-26M86 74l-26-26', 0.9),
  ...seal(50, 53, 14),
];
