/** All the art is lists of shapes, so that the page and the exported report draw the same pictures. */
export interface Shape {
  d: string;
  fill: string;
  stroke: string;
  width: number;
  opacity?: number;
  dash?: string;
  cap?: 'butt';
  transform?: string;
}

export const INK = '#33261c';
export const PAPER = '#f4ead0';
export const LINEN = '#fdf9ee';
export const GOLD = '#d9ab45';
export const WAX = '#a3281f';

/** A tinted shape with an inked outline. */
export const solid = (d: string, fill: string, width = 1.1): Shape => ({ d, fill, stroke: INK, width });

/** A pen stroke. */
export const line = (d: string, width = 1.1, stroke = INK): Shape => ({ d, fill: 'none', stroke, width });

/** Colour with no outline. */
export const wash = (d: string, fill: string, opacity = 1): Shape => ({ d, fill, stroke: 'none', width: 0, opacity });

export const faint = (shape: Shape, opacity: number): Shape => ({ ...shape, opacity });

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

export const box = (x: number, y: number, w: number, h: number): string => `M${x} ${y}h${w}v${h}h${-w}z`;

export const transformed = (shapes: Shape[], transform: string): Shape[] =>
  shapes.map((shape) => ({ ...shape, transform: `${transform} ${shape.transform ?? ''}`.trim() }));

export const placed = (shapes: Shape[], x: number, y: number, scale = 1): Shape[] =>
  transformed(shapes, `translate(${x} ${y}) scale(${scale})`);

/** The shapes and their reflection about the upright line through `axis`. */
export const mirrored = (shapes: Shape[], axis = 50): Shape[] => [
  ...shapes,
  ...transformed(shapes, `matrix(-1 0 0 1 ${2 * axis} 0)`),
];

/** A repeatable stream of numbers in [0, 1): the same name always draws the same picture. */
export function seeded(name: string): () => number {
  let state = 2166136261;
  for (const letter of name) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 16777619);
  return (): number => {
    state = Math.imul(state ^ (state >>> 15), 2246822507) + 0x9e3779b9;
    state = Math.imul(state ^ (state >>> 13), 3266489909);
    return ((state ^ (state >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Looks up an art key from a scenario, which may be any string, such as `constructor`. */
export function named<T>(drawings: Record<string, T>, key: string | null | undefined): T | undefined {
  return key && Object.hasOwn(drawings, key) ? drawings[key] : undefined;
}
