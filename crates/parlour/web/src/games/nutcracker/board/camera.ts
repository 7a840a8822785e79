/**
 * Fits a board to the room on the page. A *spot* is a square as the game counts it (column from the left, row from
 * the bottom); a *cell* is the page's (x from the left, y from the top), one unit to a square.
 */

export interface Spot {
  column: number;
  row: number;
}

export interface Cell {
  x: number;
  y: number;
}

export interface Area extends Cell {
  width: number;
  height: number;
}

export interface Floor {
  width: number;
  height: number;
  doors: Spot[];
}

export type Edge = 'top' | 'right' | 'bottom' | 'left';

/** The floor and the Kitchen wall, laid out in cells. The floor's top left cell is (0, 0). */
export interface Plan {
  floor: Floor;
  /** Turned a quarter clockwise, as on a phone. */
  upright: boolean;
  columns: number;
  rows: number;
  wall: Edge;
  kitchen: Area;
  /** The floor and the wall together. */
  whole: Area;
}

export interface Fit {
  plan: Plan;
  /** Pixels to a cell. */
  size: number;
  /** How many cells are seen at once. */
  across: number;
  down: number;
  pans: boolean;
}

/** The smallest target for a finger, and the height of the row of panning buttons, in pixels. */
export const TARGET = 44;
export const PAN_ROW = 50;
const LARGEST = 132;

export function cellOf({ floor, upright }: Pick<Plan, 'floor' | 'upright'>, spot: Spot): Cell {
  return upright ? { x: spot.row, y: spot.column } : { x: spot.column, y: floor.height - 1 - spot.row };
}

/** The square in a cell, or nothing off the floor. */
export function spotOf(plan: Plan, { x, y }: Cell): Spot | undefined {
  if (x < 0 || y < 0 || x >= plan.columns || y >= plan.rows) return undefined;
  return plan.upright ? { column: y, row: x } : { column: x, row: plan.rows - 1 - y };
}

export function contains(area: Area, { x, y }: Cell): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/** How many cells lie between one and an edge of the floor. */
export function gapTo(edge: Edge, { columns, rows }: Pick<Plan, 'columns' | 'rows'>, { x, y }: Cell): number {
  return { top: y, right: columns - 1 - x, bottom: rows - 1 - y, left: x }[edge];
}

export function planOf(floor: Floor, upright: boolean): Plan {
  const [columns, rows] = upright ? [floor.height, floor.width] : [floor.width, floor.height];
  const all = floor.doors.map((door) => cellOf({ floor, upright }, door));
  const edges: Edge[] = ['top', 'right', 'bottom', 'left'];
  const along = (edge: Edge): Cell[] => all.filter((door) => gapTo(edge, { columns, rows }, door) === 0);
  const wall = edges.reduce((best, edge) => (along(edge).length > along(best).length ? edge : best));

  // The Kitchen is drawn a cell wider than its door on each side, to hold its crowd. With no door it has no size.
  const level = wall === 'top' || wall === 'bottom';
  const doors = along(wall).map((door) => (level ? door.x : door.y));
  const first = doors.length ? Math.max(0, Math.min(...doors) - 1) : 0;
  const length = doors.length ? Math.min(level ? columns : rows, Math.max(...doors) + 2) - first : 0;
  const behind = { top: -1, right: columns, bottom: rows, left: -1 }[wall];
  const kitchen = level
    ? { x: first, y: behind, width: length, height: 1 }
    : { x: behind, y: first, width: 1, height: length };
  const whole = {
    x: wall === 'left' ? -1 : 0,
    y: wall === 'top' ? -1 : 0,
    width: columns + (level ? 0 : 1),
    height: rows + (level ? 1 : 0),
  };
  return { floor, upright, columns, rows, wall, kitchen, whole };
}

/** Shows the whole board if its cells can be `least` pixels wide, either way up, and otherwise a part. */
export function fit(floor: Floor, width: number, height: number, overview = false, least = TARGET): Fit {
  const sizeOf = ({ whole }: Plan, room: number): number => Math.min(width / whole.width, room / whole.height, LARGEST);
  const [level, turned] = [planOf(floor, false), planOf(floor, true)];
  const plan = sizeOf(turned, height) > sizeOf(level, height) * 1.1 ? turned : level;
  const all = { plan, across: plan.whole.width, down: plan.whole.height };
  if (sizeOf(plan, height) >= least) return { ...all, size: Math.floor(sizeOf(plan, height)), pans: false };
  if (overview) return { ...all, size: Math.max(1, Math.floor(sizeOf(plan, height - PAN_ROW))), pans: true };
  const size = Math.min(width, height) > 560 ? 58 : TARGET;
  const seen = (room: number, most: number): number => clamp(Math.floor(room / size), 1, most);
  const [across, down] = [seen(width, all.across), seen(height - PAN_ROW, all.down)];
  return { plan, size, across, down, pans: true };
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** What is seen when the top left corner is as near to `corner` as the board's edges allow. */
export function framed({ plan: { whole }, across, down }: Fit, corner: Cell): Area {
  return {
    x: clamp(Math.round(corner.x), whole.x, whole.x + whole.width - across),
    y: clamp(Math.round(corner.y), whole.y, whole.y + whole.height - down),
    width: across,
    height: down,
  };
}

/** The corner that puts `cell` in the middle of what is seen. */
export function centredOn({ across, down }: Fit, cell: Cell): Cell {
  return { x: cell.x - (across - 1) / 2, y: cell.y - (down - 1) / 2 };
}
