/** The line that is drawn from Clara to the door while she is held. */
import type { Square, View } from '../../../generated/nutcracker';
import { hasGoals, KITCHEN } from '../scene';
import { nameOf, spotNamed } from './places';

/** Straight steps first, so that the line does not zigzag. */
// prettier-ignore
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];

/** A shortest way over open floor into the Kitchen. It is `from` alone if there is none, or if she is not to be taken there. */
export function routeHome(view: View, from: Square): Square[] {
  const { board, script } = view;
  if (hasGoals(view) && !script.usual_wins.some(([side]) => side === 'mice')) return [from];
  const shut = script.terrain.flatMap(({ going, only, at }) => (going === 'blocked' || only ? at : []));
  const visited = new Set([from, ...board.pot, ...board.box, ...board.presents, ...shut]);
  const routes = [[from]];
  for (const route of routes) {
    const end = route[route.length - 1];
    if (board.doors.includes(end)) return [...route, KITCHEN];
    const here = spotNamed(end);
    for (const [across, up] of STEPS) {
      const spot = { column: here.column + across, row: here.row + up };
      const isOnFloor = spot.column >= 0 && spot.row >= 0 && spot.column < board.width && spot.row < board.height;
      if (!isOnFloor || visited.has(nameOf(spot))) continue;
      visited.add(nameOf(spot));
      routes.push([...route, nameOf(spot)]);
    }
  }
  return [from];
}
