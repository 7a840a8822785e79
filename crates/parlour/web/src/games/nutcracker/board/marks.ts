/** What the board is asked to draw besides the figures. It knows no rules. */
import type { Square } from '../../../generated/nutcracker';

/** Why a square is lit. Each has its own shape as well as its own colour. A `quarry` is a target with Mice in it. */
export type Light = 'ready' | 'later' | 'held' | 'go' | 'target' | 'quarry';

export interface Pointer {
  from: Square;
  to: Square;
  kind: 'move' | 'order' | 'hint';
}

/** A few characters pinned to a square, such as a chance. */
export interface Tag {
  at: Square;
  text: string;
  kind: 'cheese' | 'toys' | 'mice' | 'feast';
}

export interface Marks {
  lights: ReadonlyMap<Square, Light>;
  /** The figures that can still move, and those in the player's hand. */
  free: ReadonlySet<number>;
  held: ReadonlySet<number>;
  arrows: Pointer[];
  tags: Tag[];
  /** Where there will be fighting if the go ends now. */
  clashes: Square[];
  /** The cannon's field of fire, and the square that it is aimed at. */
  arc: Square[];
  aim?: Square;
  /** Where Clara is, when she is in danger. */
  danger?: Square;
  /** Where a hint points. */
  beckon?: Square;
}

export const noMarks: Marks = {
  lights: new Map(),
  free: new Set(),
  held: new Set(),
  arrows: [],
  tags: [],
  clashes: [],
  arc: [],
};
