/** Between the game's names for places ("d2", "kitchen", "box") and cells on the page. */
import type { Facing, Layout, Square } from '../../../generated/nutcracker';
import { BOX, KITCHEN } from '../scene';
import { cellOf, contains, spotOf, type Cell, type Floor, type Plan, type Spot } from './camera';

const A = 'a'.charCodeAt(0);

export function spotNamed(square: Square): Spot {
  const [, first = '', last = 'a', row = '1'] = /^(a?)([a-z])(\d+)$/.exec(square) ?? [];
  return { column: first.length * 26 + last.charCodeAt(0) - A, row: Number(row) - 1 };
}

/** A column from 0: a to z, then aa. */
export function columnName(column: number): string {
  return (column < 26 ? '' : 'a') + String.fromCharCode(A + (column % 26));
}

export const nameOf = ({ column, row }: Spot): Square => `${columnName(column)}${row + 1}`;

export function floorOf({ width, height, doors }: Layout): Floor {
  return { width, height, doors: doors.map(spotNamed) };
}

export class Places {
  readonly plan: Plan;
  readonly layout: Layout;

  constructor(plan: Plan, layout: Layout) {
    this.plan = plan;
    this.layout = layout;
  }

  /** The top left corner of a place; for the Kitchen, of a cell in its middle. */
  cell(place: Square): Cell {
    const { x, y, width, height } = this.plan.kitchen;
    if (place === KITCHEN) return { x: x + (width - 1) / 2, y: y + (height - 1) / 2 };
    return cellOf(this.plan, spotNamed(place === BOX ? (this.layout.box[0] ?? 'a1') : place));
  }

  /** The place that a tap on `cell` means; none on the wall. */
  at(cell: Cell): Square | undefined {
    if (contains(this.plan.kitchen, cell)) return KITCHEN;
    const spot = spotOf(this.plan, cell);
    if (!spot) return undefined;
    return this.layout.box.includes(nameOf(spot)) ? BOX : nameOf(spot);
  }

  /** Degrees clockwise from the top of the page. */
  angle(facing: Facing): number {
    const eighths = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'].indexOf(facing);
    return ((eighths + (this.plan.upright ? 2 : 0)) % 8) * 45;
  }
}
