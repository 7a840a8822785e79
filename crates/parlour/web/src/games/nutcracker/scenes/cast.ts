/** Who stands before the curtain. */
import type { Side, View } from '../../../generated/nutcracker';
import { grouped, isToy, isTroop, sceneOf, type Piece } from '../scene';

export type Actor = Pick<Piece, 'kind' | 'pose' | 'troop'>;

/** A side's principals who are still in the battle, with `troops` of its troops round them, of every kind there is. */
export function castOf(view: View, side: Side, troops: number): Actor[] {
  const own = sceneOf(view).pieces.filter((piece) => piece.kind !== 'cannon' && isToy(piece) === (side === 'toys'));
  const principals = own.filter((piece) => !isTroop(piece) && piece.pose !== 'gone').reverse();
  const kinds = [...grouped(own.filter(isTroop), ({ troop }) => troop).values()].map(([first]) => first);
  const ranks = Array.from({ length: kinds.length > 0 ? troops : 0 }, (_, n) => kinds[n % kinds.length]);
  const half = Math.ceil(ranks.length / 2);
  return [...ranks.slice(0, half), ...principals, ...ranks.slice(half)].map(({ kind, troop, pose }) => {
    // A story may open with Clara already caught.
    return { kind, troop, pose: pose === 'captive' && !view.ending ? pose : 'ready' };
  });
}

/** Both sides, face to face. */
export function bothSides(view: View): Actor[] {
  return [...castOf(view, 'toys', 1), ...castOf(view, 'mice', 1).reverse()];
}
