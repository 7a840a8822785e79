/** Closes in on a part of the board. All that is drawn is magnified together, so nothing else need know. */
import type { Square, View } from '../../../generated/nutcracker';
import { BOX, KITCHEN, sideOf, type Scene } from '../scene';
import type { Area, Cell } from './camera';

export interface Size {
  width: number;
  height: number;
}

/** What is shown, in cells and their fractions, and the pixels to a cell. */
export interface Lens extends Area {
  size: number;
}

/** Less than this is not worth a move of the view. */
const WORTHWHILE = 1.15;
/** Pixels to a cell, at the closest. */
const [CLOSEST, CLOSEST_TO_FIGHT] = [100, 130];
/** A sliver of the next squares, to show that the floor goes on. */
const MARGIN = 0.2;

/**
 * The places that must stay in sight: everyone on the floor, the seat's own reserve, its every choice, and the goals.
 * Until the box is open the Kitchen is the threat, so it stays too.
 */
export function actionOf(view: View, { pieces, things, boxOpen }: Scene): Square[] {
  const { offers, script } = view;
  const hidden = sideOf(view) === 'mice' ? BOX : boxOpen && KITCHEN;
  const here = pieces.filter(({ at, pose }) => pose !== 'gone' && at !== hidden);
  const targets = [...(offers?.targets ?? []), ...script.batteries.flatMap(({ targets }) => targets)];
  return [
    ...[...here, ...things].map(({ at }) => at),
    ...(offers?.stacks.flatMap(({ from, to }) => [from, ...to.map(([square]) => square)]) ?? []),
    ...(offers?.teams.flatMap(({ to }) => to) ?? []),
    ...targets.map(({ square }) => square),
    ...script.goals.flatMap(({ at, progress }) => (progress === 'open' ? at : [])),
  ];
}

/** The least area that holds `cells`, and `margin` more on every side as far as `bounds` go. */
export function around(cells: Cell[], bounds: Area, margin = MARGIN): Area {
  if (cells.length === 0) return bounds;
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.max(bounds.x, Math.min(...xs) - margin), Math.max(bounds.y, Math.min(...ys) - margin)];
  const right = Math.min(bounds.x + bounds.width, Math.max(...xs) + 1 + margin);
  const bottom = Math.min(bounds.y + bounds.height, Math.max(...ys) + 1 + margin);
  return { x, y, width: right - x, height: bottom - y };
}

export function holds(area: Area, { x, y }: Cell): boolean {
  return x >= area.x && y >= area.y && x + 1 <= area.x + area.width + 1e-6 && y + 1 <= area.y + area.height + 1e-6;
}

/** As much of `wide` as fills the room at `size`, with `point` as near to a given fraction of the way across and down as may be. */
function lensAt(wide: Lens, room: Size, size: number, point: Cell, fraction: Cell = { x: 0.5, y: 0.5 }): Lens {
  const [width, height] = [Math.min(wide.width, room.width / size), Math.min(wide.height, room.height / size)];
  const x = Math.max(wide.x, Math.min(wide.x + wide.width - width, point.x - width * fraction.x));
  const y = Math.max(wide.y, Math.min(wide.y + wide.height - height, point.y - height * fraction.y));
  return { x, y, width, height, size };
}

/** The closest view of `area`, unless that is hardly closer than `wide`. */
export function closeOn(area: Area, wide: Lens, room: Size): Lens {
  const size = Math.min(room.width / area.width, room.height / area.height, CLOSEST);
  if (size < wide.size * WORTHWHILE) return wide;
  return lensAt(wide, room, size, { x: area.x + area.width / 2, y: area.y + area.height / 2 });
}

/** A fight and its neighbours, off centre so as to leave room for the dice. Squares that are large already stay as they are. */
export function closeOnFight({ x, y }: Cell, before: Lens, wide: Lens, room: Size): Lens {
  const size = Math.min(Math.min(room.width, room.height) / 4.2, CLOSEST_TO_FIGHT);
  if (size < before.size * WORTHWHILE * WORTHWHILE) return holds(before, { x, y }) ? before : wide;
  const fraction = room.width > room.height ? { x: 0.28, y: 0.5 } : { x: 0.5, y: 0.28 };
  return lensAt(wide, room, size, { x: x + 0.5, y: y + 0.5 }, fraction);
}

/** The corner of what is shown where a notice, a few cells long, is farthest from all of `busy`. Each of `x` and `y` is 0 or 1. */
export function quietCorner(busy: Cell[], lens: Area): Cell {
  const corners = [0, 1].flatMap((y) => [0, 1].map((x) => ({ x, y })));
  const clearance = (corner: Cell): number => {
    const [x, y] = [lens.x + 0.5 + corner.x * (lens.width - 2), lens.y + corner.y * (lens.height - 1)];
    return Math.min(1.5, ...busy.map((cell) => Math.max(Math.abs(cell.x - x) - 1, Math.abs(cell.y - y))));
  };
  return corners.reduce((best, corner) => (clearance(corner) > clearance(best) ? corner : best));
}

/** The middle of a cell, in pixels from the room's top left corner. What the lens shows is in the middle of the room. */
export function pointOf(cell: Cell, lens: Lens, room: Size): Cell {
  return {
    x: room.width / 2 + (cell.x + 0.5 - lens.x - lens.width / 2) * lens.size,
    y: room.height / 2 + (cell.y + 0.5 - lens.y - lens.height / 2) * lens.size,
  };
}
