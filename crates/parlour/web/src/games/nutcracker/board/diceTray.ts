/** What the big dice show, and where they lie. */
import type { Detail, Die, Fate } from '../../../generated/nutcracker';
import { cannonAt, type Piece } from '../scene';
import type { Area, Cell } from './camera';
import type { Size } from './lens';

/** One figure's throw: who comes at it, its dice with the one that counts first, and the figure as it now is. */
export interface Exchange {
  attackers: Piece[];
  faces: number[];
  /** What is added to that die. */
  change: number;
  defender: Piece | 'cheese';
  fate?: Fate;
}

const changeOf = ({ outnumbered, leader, edge = 0 }: Die): number => edge - outnumbered - leader;

export function exchangesOf(detail: Detail | undefined, pieces: Piece[]): Exchange[] {
  if (detail?.type === 'shot') {
    const attackers = pieces.filter(({ id }) => id === cannonAt(pieces, detail.from));
    const faces = [detail.scatter, ...(detail.blow ? [detail.blow] : [])];
    return [{ attackers, faces, change: 0, defender: 'cheese' }];
  }
  if (detail?.type !== 'fight') return [];
  return detail.defences.map(({ figure, dice, fate }) => {
    const worstFirst = [...dice].sort((a, b) => a.face + changeOf(a) - b.face - changeOf(b));
    return {
      // They are drawn as they struck, whatever has befallen them since.
      attackers: dice.map(({ attacker }): Piece => ({ ...pieces[attacker], pose: 'ready' })),
      faces: worstFirst.map(({ face }) => face),
      change: changeOf(worstFirst[0]),
      defender: pieces[figure],
      fate,
    };
  });
}

export interface Tray extends Area {
  /** The height of an exchange in pixels, and how many lie side by side. */
  unit: number;
  columns: number;
}

/** An exchange's width, in units. */
export const EXCHANGE_WIDTH = 3.1;
const [LARGEST, SMALLEST, EDGE] = [104, 46, 4];

/**
 * The largest tray for `count` exchanges on any side of a fight. `middle` is the fight's, and `cell` its width, in
 * pixels. The squares next door stay in sight, unless the dice would then be too small.
 */
export function trayFor(count: number, middle: Cell, cell: number, room: Size, largest = LARGEST): Tray {
  const best = (clear: number): Tray => {
    const [across, down] = [room.width - 2 * EDGE, room.height - 2 * EDGE];
    const trays = [1, 2, 3, 4].flatMap((columns) => {
      const [wide, tall] = [columns * EXCHANGE_WIDTH, Math.ceil(count / columns)];
      const fit = (width: number, height: number, place: (own: Size) => Partial<Cell>): Tray => {
        const unit = Math.max(1, Math.min(width / wide, height / tall, largest));
        const own = { width: unit * wide, height: unit * tall };
        const x = Math.max(EDGE, Math.min(EDGE + across - own.width, middle.x - own.width / 2));
        const y = Math.max(EDGE, Math.min(EDGE + down - own.height, middle.y - own.height / 2));
        return { x, y, ...own, ...place(own), unit, columns };
      };
      return [
        fit(across, room.height - middle.y - clear - EDGE, () => ({ y: middle.y + clear })),
        fit(room.width - middle.x - clear - EDGE, down, () => ({ x: middle.x + clear })),
        fit(across, middle.y - clear - EDGE, ({ height }) => ({ y: middle.y - clear - height })),
        fit(middle.x - clear - EDGE, down, ({ width }) => ({ x: middle.x - clear - width })),
      ];
    });
    return trays.reduce((largest, tray) => (tray.unit > largest.unit ? tray : largest));
  };
  const roomy = best(cell * 1.5);
  return roomy.unit >= SMALLEST ? roomy : best(cell * 0.6);
}
