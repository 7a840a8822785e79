/** Heads and features, on a 100 × 100 card with the eyes at y = 46. */
import { INK, LINEN, faint, line, mirrored, oval, solid, wash, type Shape } from '../shape';

export const HEADS = {
  oval: 'M33 42c0-24 34-24 34 0c0 16-7 27-17 27s-17-11-17-27z',
  round: 'M32 43c0-25 36-25 36 0c3 17-7 26-18 26s-21-9-18-26z',
  long: 'M34 42c0-24 32-24 32 0c0 17-8 30-16 30s-16-13-16-30z',
  square: 'M33 42c0-24 34-24 34 0v14c0 9-8 14-17 14s-17-5-17-14z',
  heart: 'M33 42c0-24 34-24 34 0c0 13-9 25-17 25s-17-12-17-25z',
};

const dot = (x: number, y = 46, r = 1.7): Shape => wash(oval(x, y, r, r * 1.15), INK);
const open = (x: number, dx: number, dy = 0): Shape[] => [
  solid(oval(x, 46, 3.7, 2.9), LINEN, 0.8),
  dot(x + dx, 46 + dy),
];
const lid = (x: number, skin: string): Shape => solid(`M${x - 4} 45.6q4-5.5 8 0z`, skin, 1);

export const EYES = {
  plain: (): Shape[] => [...open(42.5, 0.3), ...open(57.5, -0.3)],
  beady: (): Shape[] => [dot(43), dot(57)],
  sidelong: (skin: string): Shape[] => [
    ...open(42.5, 1.8, 0.4),
    ...open(57.5, 1.8, 0.4),
    lid(42.5, skin),
    lid(57.5, skin),
  ],
  hooded: (skin: string): Shape[] => [...open(42.5, 0, 0.5), ...open(57.5, 0, 0.5), lid(42.5, skin), lid(57.5, skin)],
  upward: (): Shape[] => [...open(42.5, 1.1, -1), ...open(57.5, 1.1, -1)],
  wide: (): Shape[] => mirrored([solid(oval(42.5, 46, 4, 4), LINEN, 0.8), dot(43, 46, 1.3)]),
  merry: (): Shape[] => mirrored([line('M39 47q3.5-4.5 7 0', 1.5)]),
  shut: (): Shape[] => mirrored([line('M39 45.5q3.5 3.5 7 0', 1.4)]),
  wink: (): Shape[] => [...open(42.5, 0.6), line('M54 46.5q3.5-3 7.5 0l1.5-1', 1.5)],
};

export const BROWS = {
  level: mirrored([line('M38.5 40.5q4-1.8 8-.5', 1.3)]),
  raised: mirrored([line('M38.5 39.5q4-4 8-1', 1.2)]),
  stern: mirrored([line('M37.5 39l9.5 3.8', 2.4)]),
  worried: mirrored([line('M38 41.5q5-.5 8.5-3.8', 1.4)]),
  quizzical: [line('M38.5 41.5l8 .3', 1.6), line('M53.5 39.5q4-5 8.5-1', 1.6)],
};

export const NOSES = {
  small: [line('M48 54q2 1.8 4 0')],
  straight: [line('M50.5 46l2.5 8q-2 1.7-4.5.8')],
  round: [line('M48.5 50.5c-4 3-1 5.5 1.5 5.5s5.5-2.5 1.5-5.5')],
  pointed: [line('M50 46l5 8.5l-6 1')],
};

const LIPS = '#8f3a32';

export const MOUTHS = {
  smile: [line('M44.5 59q5.5 4.5 11 0', 1.3, LIPS)],
  smirk: [line('M45 60.5q6 1.5 10.5-2.5', 1.3, LIPS)],
  flat: [line('M45.5 60.5h9', 1.3, LIPS)],
  frown: [line('M44.5 62q5.5-4 11 0', 1.4, LIPS)],
  grin: [solid('M43.5 58.5q6.5 1.5 13 0q-1.5 5.5-6.5 5.5t-6.5-5.5z', LINEN, 1)],
  singing: [solid(oval(50, 61.5, 3.4, 3.8), '#6d2420', 0.9)],
  pursed: [wash('M46.5 60q2-2.6 3.5-1q1.5-1.6 3.5 1q-3.5 4-7 0z', '#b0443c')],
};

export const WHISKERS = {
  curled: (hair: string): Shape[] =>
    mirrored([solid('M50 56c-5-2-7 2-11 1q-3-1-2-4c-4 4 0 8 5 7q5 0 8-2z', hair, 0.7)]),
  waxed: (hair: string): Shape[] => mirrored([solid('M50 56q-9 1-22-7q7 12 22 9.5z', hair, 0.7)]),
  full: (hair: string): Shape[] => mirrored([solid('M50 55.5q-9-1-11 7q8 0 11-4z', hair, 0.7)]),
  beard: (hair: string): Shape[] => [
    solid('M33 50q4 9 10 8q7-4 14 0q6 1 10-8c1 30-35 30-34 0zM44 60q6 8 12 0q-6-2-12 0z', hair, 0.9),
  ],
};

const rims = mirrored([line(oval(42.5, 46, 5.6), 1.2), line('M37 45l-4-1.5M48 45q1-1 2-1')]);

export const MARKS = {
  spectacles: rims,
  smoked: [...mirrored([faint(wash(oval(42.5, 46, 5.6), '#1f4a3c'), 0.55)]), ...rims],
  freckles: mirrored([line('M39 52h.1M42 53h.1M40 55h.1M37.5 54h.1', 1.1, '#9b5a32')]),
  patch: [wash(oval(60, 55, 1.1), INK)],
  scar: [line('M61 50l-2.5 8M58.5 52.5l3 1M57.8 55l3 1', 0.8, LIPS)],
  straw: [line('M53 61l17-5', 1.2, '#b98d2a'), solid('M69 56q4-5 9-3q-3 5-9 3z', '#e5c560', 0.6)],
};

export function head(outline: string, skin: string): Shape[] {
  return [
    ...mirrored([solid(oval(33, 48, 3, 4.2), skin)]),
    solid(outline, skin),
    ...mirrored([wash(oval(40, 54.5, 4, 3), '#d9584a', 0.25)]),
    faint(line('M63 51l2-2M62 55l2.6-2.6M60.5 59l2.8-2.8', 0.5), 0.45),
  ];
}
