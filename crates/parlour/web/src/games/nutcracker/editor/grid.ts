/** A battle's board as rows of marks, from the top. The server hands it over with one space between marks. */
import type { Cell } from '../board/camera';

export type Grid = string[][];

export const FLOOR = '.';
/** The marks that stand on one square only, and so move when painted. */
const SINGLE = 'CPK';

export const gridOf = (board: string): Grid => {
  const rows = board.split('\n').flatMap((line) => (line ? [line.split(' ')] : []));
  const width = Math.max(1, ...rows.map((row) => row.length));
  return (rows.length ? rows : [[]]).map((row) => Array.from({ length: width }, (_, x) => row[x] ?? FLOOR));
};

export const boardOf = (grid: Grid): string => grid.map((row) => `${row.join(' ')}\n`).join('');
export const widthOf = (grid: Grid): number => grid[0]?.length ?? 0;
export const transposed = (grid: Grid): Grid => (grid[0] ?? []).map((_, x) => grid.map((row) => row[x] ?? FLOOR));

export function painted(grid: Grid, x: number, y: number, mark: string): Grid {
  const kept = (old: string): string => (old === mark && SINGLE.includes(mark) ? FLOOR : old);
  return grid.map((row, down) => row.map((old, across) => (across === x && down === y ? mark : kept(old))));
}

/** The emptiest row but the first and last, where one can come or go and leave the doors on their edges. */
export function seamOf(grid: Grid): number {
  const clutter = (y: number): number =>
    (grid[y]?.filter((mark) => mark !== FLOOR).length ?? 0) + Math.abs(y - grid.length / 2) / 100;
  const inner = grid.map((_, y) => y).slice(1, -1);
  return inner.sort((a, b) => clutter(a) - clutter(b))[0] ?? 1;
}

/** One row more above row `y`, or else without that row. */
export function resized(grid: Grid, step: 1 | -1, y = seamOf(grid)): Grid {
  const below = step > 0 ? [Array<string>(widthOf(grid)).fill(FLOOR), ...grid.slice(y)] : grid.slice(y + 1);
  return [...grid.slice(0, y), ...below];
}

/** Each square that a straight stroke enters after `from`, however far the pointer has jumped. */
export function strokeTo(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const along = (a: number, b: number, n: number): number => Math.round(a + ((b - a) * (n + 1)) / steps);
  return Array.from({ length: steps }, (_, n) => ({ x: along(from.x, to.x, n), y: along(from.y, to.y, n) }));
}
