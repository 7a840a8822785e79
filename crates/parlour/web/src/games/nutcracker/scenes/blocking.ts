/** Who stands where in each moment's scene. The stage is 320 wide, with the Toys' side on the left and the door on the right. */
import type { Detail, Side, View } from '../../../generated/nutcracker';
import { isToy, sceneOf, type Piece } from '../scene';
import type { Moment } from '../show/moments';

/** How a figure comes to its place, or what it does there. */
export type Business = 'from-left' | 'from-right' | 'rattle' | 'cheer' | 'topple' | 'sob' | 'throw' | 'doze';

export interface Mark extends Pick<Piece, 'id' | 'kind' | 'pose' | 'troop'> {
  /** Where its feet are. */
  x: number;
  y: number;
  scale: number;
  business?: Business;
  /** Facing the other way from how it is drawn. */
  turned?: boolean;
}

type Direction = [who: Piece['kind'], x: number, scale: number, more?: Partial<Mark>];

const fleeing: Partial<Mark> = { pose: 'fleeing', business: 'from-left' };
const cheering: Partial<Mark> = { business: 'cheer' };
const dozing: Partial<Mark> = { business: 'doze' };

const TOYS_CHEER: Direction[] = [
  ['soldiers', 26, 0.74, cheering],
  ['soldiers', 174, 0.74, cheering],
  ['prince', 72, 1.02, cheering],
  ['clara', 128, 1.02, cheering],
];
const MICE_CHEER: Direction[] = [
  ['mice', 150, 0.72, cheering],
  ['mice', 288, 0.72, cheering],
  ['king', 218, 1.1, cheering],
];

/** From the back of the stage to the front. */
function directionsOf(moment: Moment, winner: Side | null, hit: boolean): Direction[] {
  switch (moment) {
    case 'captured':
      return [
        ['mice', 36, 0.7, { business: 'from-left', turned: true }],
        ['mice', 284, 0.7, { business: 'from-right' }],
        ['mice', 82, 0.8, { business: 'from-left', turned: true }],
        ['mice', 238, 0.8, { business: 'from-right' }],
        ['clara', 160, 1.22, { pose: 'captive', business: 'rattle' }],
      ];
    case 'escaped':
      return [
        ['mice', 286, 0.66, fleeing],
        ['mice', 226, 0.72, { pose: 'stunned', business: 'topple' }],
        ['soldiers', 22, 0.76, cheering],
        ['prince', 62, 1, cheering],
        ['clara', 132, 1.14, { pose: 'running', business: 'from-right', turned: true }],
      ];
    case 'slain':
    case 'broken':
      return [
        ['king', 262, 1.1],
        ['clara', 50, 1, { business: 'sob' }],
        ['prince', 150, 1.14, { pose: moment === 'broken' ? 'fallen' : 'gone', business: 'topple' }],
      ];
    case 'mended':
      return [
        ['clara', 112, 1.08, cheering],
        ['prince', 208, 1.08, { pose: 'ready', business: 'cheer' }],
      ];
    case 'shoe':
      return [
        ['prince', 156, 0.8, { pose: 'stunned' }],
        ['king', 254, 1.12, hit ? { pose: 'stunned', business: 'topple' } : {}],
        ['clara', 52, 1.1, { business: 'throw' }],
      ];
    case 'cannon-lost':
      return [
        ['soldiers', 40, 0.76, { pose: 'fallen' }],
        ['mice', 106, 0.74, { business: 'from-left', turned: true }],
        ['cannon', 170, 1.06, { pose: 'captured', business: 'from-left' }],
        ['mice', 236, 0.74, { business: 'from-left', turned: true }],
        ['mice', 280, 0.74, cheering],
      ];
    case 'cannon-won':
      return [
        ['soldiers', 30, 0.86, cheering],
        ['soldiers', 76, 0.86, cheering],
        ['cannon', 152, 1.1],
        ['mice', 240, 0.68, fleeing],
        ['mice', 288, 0.68, fleeing],
      ];
    case 'carried-off':
      return [
        ['soldiers', 36, 0.74, { pose: 'fallen' }],
        ['king', 274, 0.92, cheering],
        ['mice', 100, 0.72, { business: 'from-left', turned: true }],
        ['clara', 160, 1.06, { pose: 'captive', business: 'from-left' }],
        ['mice', 216, 0.72, { business: 'from-left', turned: true }],
      ];
    case 'king-beaten':
      return [
        ['mice', 288, 0.58, fleeing],
        ['king', 218, 1, fleeing],
        ['clara', 40, 0.96, cheering],
        ['prince', 108, 1.18, cheering],
      ];
    case 'driven-off':
      return [['mice', 286, 0.6, fleeing], ['mice', 236, 0.72, fleeing], ...TOYS_CHEER];
    case 'dawn':
      return [
        ['mice', 286, 0.6, fleeing],
        ['soldiers', 222, 0.74],
        ['prince', 48, 0.96],
        ['clara', 104, 1, winner ? cheering : {}],
      ];
    case 'stalemate':
      return [
        ['soldiers', 50, 0.84, dozing],
        ['soldiers', 106, 0.84, dozing],
        ['mice', 206, 0.84, dozing],
        ['mice', 270, 0.84, dozing],
      ];
    case 'resigned':
    case 'goal':
      return winner === 'mice'
        ? [['soldiers', 50, 0.86], ...MICE_CHEER]
        : [['mice', moment === 'goal' ? 290 : 264, 0.8], ...TOYS_CHEER];
  }
}

/** A scenario's own kinds of troop take the troops' places in turn, and whoever is not in the battle stays off the stage. */
export function marksOf(view: View, moment: Moment, detail: Detail | undefined, landed: boolean): Mark[] {
  const winner = detail?.type === 'ended' ? detail.winner : null;
  const { pieces } = sceneOf(view);
  const isCast = (piece: Piece): boolean =>
    !view.script.absent.some((part) => part === piece.kind) && !(isToy(piece) && piece.pose === 'gone');
  return directionsOf(moment, winner, landed && detail?.type === 'shoe' && detail.hit).flatMap(
    ([kind, x, scale, more], id): Mark[] => {
      // A Prince who lies on the stage is there whatever has become of him since.
      const players = pieces.filter(
        (piece) => piece.kind === kind && (isCast(piece) || (kind === 'prince' && more?.pose)),
      );
      const player = players.at(id % 2 ? 0 : -1);
      return player ? [{ id, kind, troop: player.troop, pose: 'ready', x, y: 122, scale, ...more }] : [];
    },
  );
}
