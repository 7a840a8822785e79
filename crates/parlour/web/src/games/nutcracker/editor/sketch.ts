/** A battle's opening as a still picture: from a draft as it is typed, or from the engine's own view of it. */
import type { Backdrop, GoalView, Layout, Part, Terrain, ThingView, View } from '../../../generated/nutcracker';
import { nameOf } from '../board/places';
import type { BattleDraft } from '../draft';
import { lookOf, sceneOf, type Piece } from '../scene';
import { squaresIn } from './areas';
import { gridOf, widthOf } from './grid';

export interface Sketch {
  backdrop: Backdrop;
  layout: Layout;
  terrain: Terrain[];
  goals: Pick<GoalView, 'side' | 'prize' | 'at'>[];
  things: Pick<ThingView, 'picture' | 'at'>[];
  pieces: Piece[];
  /** Those who arrive later, where they will. */
  late: Piece[];
}

export function sketchOfView(view: View): Sketch {
  const { backdrop, terrain, goals, things, awaited } = view.script;
  const late = awaited.flatMap(({ figures }) =>
    figures.map(([id, at]): Piece => ({ ...lookOf(view, id), at, pose: 'ready' })),
  );
  return { backdrop, layout: view.board, terrain, goals, things, pieces: sceneOf(view).pieces, late };
}

export const PARTS: Record<string, Part> = { C: 'clara', P: 'prince', K: 'king', S: 'soldiers', M: 'mice' };

/** The figure that a file's `who` means. */
export function meaningOf({ kinds = [], names }: BattleDraft, who = ''): Pick<Piece, 'kind' | 'troop'> | undefined {
  const means = (...words: string[]): boolean => words.some((word) => word?.toLowerCase() === who.trim().toLowerCase());
  const troop = kinds.find(({ name, plural }) => means(name, plural || `${name}s`));
  if (troop) return { kind: troop.side === 'mice' ? 'mice' : 'soldiers', troop };
  const singular: Partial<Record<Part, string[]>> = {
    soldiers: ['soldier', names.soldier],
    mice: ['mouse', names.mouse],
  };
  const kind = Object.values(PARTS).find((part) => means(part, names[part], ...(singular[part] ?? [])));
  return kind && { kind };
}

/** No more than this many are counted into a square, whatever is typed. */
const MOST = 99;

export function sketchOfDraft(draft: BattleDraft): Sketch {
  const grid = gridOf(draft.board);
  const marks = grid.flatMap((line, y) =>
    line.map((mark, column) => [mark, nameOf({ column, row: grid.length - 1 - y })]),
  );
  const marked = (wanted: string): string[] => marks.flatMap(([mark, square]) => (mark === wanted ? square : []));
  const onBoard = new Set(marks.map(([, square]) => square));
  const area = (text: string | undefined): string[] => squaresIn(text).filter((square) => onBoard.has(square));

  type Unnumbered = Omit<Piece, 'id'>;
  const some = (count: number, piece: Unnumbered): Unnumbered[] =>
    Array(Math.max(0, Math.min(MOST, Math.floor(count)))).fill(piece);
  const drawn = Object.entries(PARTS).flatMap(([mark, kind]) =>
    marked(mark).map((at): Unnumbered => ({ kind, at, pose: 'ready' })),
  );
  const guns = marked('G').flatMap((at): Unnumbered[] => [
    { kind: 'cannon', at, pose: 'ready' },
    ...some(3, { kind: 'soldiers', at, pose: 'ready' }),
  ]);
  const cannon = (draft.cannon ?? []).flatMap(({ at, facing, side }) =>
    area(at).map((square): Unnumbered => ({
      kind: 'cannon',
      at: square,
      facing,
      pose: side === 'mice' ? 'captured' : 'ready',
    })),
  );
  const entries = (isLate: boolean): Unnumbered[] =>
    (draft.figures ?? []).flatMap(({ who, at, count = 1, start, turn, after }) => {
      const meant = meaningOf(draft, who);
      const pose = start === 'down' ? (meant?.kind === 'soldiers' ? 'fallen' : 'stunned') : (start ?? 'ready');
      return meant && !!(turn || after) === isLate
        ? area(at).flatMap((square) => some(count, { ...meant, at: square, pose }))
        : [];
    });
  const numbered = (pieces: Unnumbered[]): Piece[] => pieces.map((piece, id) => ({ ...piece, id }));

  const scenery = { doors: marked('D'), pot: marked('T'), box: marked('B'), presents: marked('#') };
  return {
    backdrop: draft.backdrop ?? 'salon',
    layout: { width: widthOf(grid), height: grid.length, ...scenery },
    terrain: (draft.terrain ?? []).map((sort) => ({ ...sort, at: area(sort.at) })),
    goals: (draft.goals ?? []).map((goal) => ({ ...goal, at: area(goal.at) })),
    things: (draft.things ?? []).flatMap(({ picture, at }) => area(at).map((square) => ({ picture, at: square }))),
    pieces: numbered([...drawn, ...guns, ...cannon, ...entries(false)]),
    late: numbered(entries(true)),
  };
}
