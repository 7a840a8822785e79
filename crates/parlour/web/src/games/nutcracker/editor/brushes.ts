/** What painting, erasing and resizing the board do to a draft. */
import type { FigureEntry, Missing, Square } from '../../../generated/nutcracker';
import { withValue } from '../../../editor/path';
import type { Spot } from '../board/camera';
import { nameOf, spotNamed } from '../board/places';
import type { BattleDraft } from '../draft';
import { listing, squaresIn } from './areas';
import { boardOf, FLOOR, gridOf, painted, resized, seamOf, transposed } from './grid';

/** The lists whose entries have squares. */
export const PLACED = ['terrain', 'figures', 'cannon', 'things', 'goals'] as const;
export type Placed = (typeof PLACED)[number];

/** A mark of the diagram, one more of a kind of troop, or an entry of a list. */
export type Brush = { mark: string } | { list: Placed | 'kinds'; index: number };

const MARKS: Record<Missing, string> = { clara: 'C', prince: 'P', king: 'K', tree: 'T', door: 'D' };

/** The draft with the squares of every entry changed. Figures left with none are taken out. */
function withAreas(draft: BattleDraft, lists: readonly Placed[], change: (squares: Square[]) => Square[]): BattleDraft {
  return lists.reduce((next, list) => {
    const entries: { at?: string }[] = draft[list] ?? [];
    const changed = entries.flatMap((entry) => {
      const [before, after] = [squaresIn(entry.at), change(squaresIn(entry.at))];
      if (before.join() === after.join()) return entry;
      const at = listing(entry.at, after);
      return !at && (list === 'figures' || list === 'cannon') ? [] : { ...entry, at };
    });
    return withValue(next, [list], changed);
  }, draft);
}

const erased = (draft: BattleDraft, lists: readonly Placed[], square: Square): BattleDraft =>
  withAreas(draft, lists, (squares) => squares.filter((other) => other !== square));

function marked(draft: BattleDraft, mark: string, { column, row }: Spot): BattleDraft {
  const grid = gridOf(draft.board);
  const board = boardOf(painted(grid, column, grid.length - 1 - row, mark));
  const next = { ...draft, board, without: draft.without?.filter((missing) => MARKS[missing] !== mark) };
  if (mark === FLOOR) return erased(next, ['terrain', 'figures', 'cannon', 'goals'], nameOf({ column, row }));
  return 'TB#'.includes(mark) ? erased(next, ['terrain', 'figures', 'cannon'], nameOf({ column, row })) : next;
}

/** The draft once a square has been painted. Painting it again changes nothing. */
export function brushed(draft: BattleDraft, brush: Brush, spot: Spot): BattleDraft {
  if ('mark' in brush) return marked(draft, brush.mark, spot);
  const square = nameOf(spot);
  if (brush.list === 'kinds') {
    const [who, figures] = [draft.kinds?.[brush.index]?.name ?? '', draft.figures ?? []];
    const isPlain = (entry: FigureEntry): boolean =>
      entry.who === who && !entry.turn && !entry.after && entry.start !== 'down';
    if (figures.some((entry) => isPlain(entry) && squaresIn(entry.at).includes(square))) return draft;
    const index = figures.findIndex((entry) => isPlain(entry) && squaresIn(entry.at).length > 0);
    if (index >= 0) return brushed(draft, { list: 'figures', index }, spot);
    return { ...draft, figures: [...figures, { who, at: square, count: 1, start: 'ready' }] };
  }
  const { list, index } = brush;
  const at = draft[list]?.[index]?.at;
  if (!draft[list]?.[index] || squaresIn(at).includes(square)) return draft;
  const isSingle =
    list === 'things' || list === 'cannon' || (list === 'figures' && (draft.figures?.[index].who ?? '') in MARKS);
  const cleared = list === 'terrain' ? erased(draft, ['terrain'], square) : draft;
  return withValue(cleared, [list, index, 'at'], isSingle ? square : listing(at, [...squaresIn(at), square]));
}

/** The draft with or without one of the usual cast or scenery, whose mark leaves the board with it. */
export function doingWithout(draft: BattleDraft, missing: Missing, isMissing: boolean): BattleDraft {
  const others = (draft.without ?? []).filter((other) => other !== missing);
  if (!isMissing) return { ...draft, without: others };
  const presents = missing === 'tree' ? 0 : draft.presents;
  return { ...draft, presents, without: [...others, missing], board: draft.board.replaceAll(MARKS[missing], FLOOR) };
}

/** The emptiest row or column: its number in the grid, and on the board. */
function seamIn(draft: BattleDraft, way: keyof Spot): { seam: number; line: number } {
  const grid = gridOf(draft.board);
  const taken = new Set(PLACED.flatMap((list) => (draft[list] ?? []).flatMap(({ at }) => squaresIn(at))));
  const busy = grid.map((marks, y) =>
    marks.map((mark, column) => (taken.has(nameOf({ column, row: grid.length - 1 - y })) ? '#' : mark)),
  );
  const seam = seamOf(way === 'row' ? busy : transposed(busy));
  // The grid's rows run from the top, and the game's from the bottom.
  return { seam, line: way === 'row' ? grid.length - 1 - seam : seam };
}

/** The squares that one row or column fewer would take away. */
export function doomedSquares(draft: BattleDraft, way: keyof Spot): Spot[] {
  const [grid, { line }] = [gridOf(draft.board), seamIn(draft, way)];
  return way === 'row'
    ? grid[0].map((_, column) => ({ column, row: line }))
    : grid.map((_, row) => ({ column: line, row }));
}

/** One row or column more or fewer, with all that lies beyond it moved along. */
export function stretched(draft: BattleDraft, way: keyof Spot, step: 1 | -1): BattleDraft {
  const [grid, { seam, line }] = [gridOf(draft.board), seamIn(draft, way)];
  const next = way === 'row' ? resized(grid, step, seam) : transposed(resized(transposed(grid), step, seam));
  const first = way === 'row' || step < 0 ? line + 1 : line;
  return withAreas({ ...draft, board: boardOf(next) }, PLACED, (squares) =>
    squares
      .map(spotNamed)
      .filter((spot) => step > 0 || spot[way] !== line)
      .map((spot) => nameOf(spot[way] >= first ? { ...spot, [way]: spot[way] + step } : spot)),
  );
}
