/** What is on the stage at one moment. It trails the view while the latest events are played out. */
import type {
  Condition,
  Defence,
  Detail,
  Facing,
  Liberty,
  Part,
  Round,
  Side,
  Square,
  View,
} from '../../generated/nutcracker';

/** A figure, or the cannon, as it is drawn. */
export interface Piece {
  id: number;
  kind: Part | 'cannon';
  at: Square;
  pose: Condition | Liberty | 'captured';
  facing?: Facing;
}

export interface DuelScene {
  rounds: Round[];
  thrown?: { prince: Defence; king: Defence };
  /** Set once it is over. */
  verdict?: Side | 'level';
}

export interface Scene {
  pieces: Piece[];
  boxOpen: boolean;
  turn: number;
  /** Under `cards`, the one that is face up. */
  card: Part | undefined;
  duel: DuelScene | null;
}

export const [CANNON, CLARA, PRINCE, KING] = [-1, 0, 1, 2];
export const [KITCHEN, BOX] = ['kitchen', 'box'];

export function isToy({ kind }: Pick<Piece, 'kind'>): boolean {
  return kind !== 'king' && kind !== 'mice';
}

export function sceneOf(view: View): Scene {
  const pieces = view.figures.map(({ id, part, at, condition }): Piece => {
    return { id, kind: part, at, pose: part === 'clara' ? view.clara : condition };
  });
  if (view.cannon) {
    const { at, facing, owner } = view.cannon;
    pieces.push({ id: CANNON, kind: 'cannon', at, facing, pose: cannonPose(owner) });
  }
  const duel = view.duel && { rounds: view.duel.rounds };
  const card = view.sequence === 'cards' && !view.ending ? view.go[0] : undefined;
  return { pieces, boxOpen: view.box_open, turn: view.turn, card, duel };
}

function cannonPose(owner: Side): Piece['pose'] {
  return owner === 'mice' ? 'captured' : 'ready';
}

type Change = [id: number, change: Partial<Piece>];

function changes(detail: Detail): Change[] {
  switch (detail.type) {
    case 'moved':
    case 'undone': {
      const moves = detail.arrows.map(({ figure, to }): Change => [figure, { at: to }]);
      if (detail.cannon) moves.push([CANNON, { at: detail.cannon.to, facing: detail.cannon.facing }]);
      const poses = detail.type === 'undone' ? detail.conditions : [];
      return [...moves, ...poses.map(([id, pose]): Change => [id, { pose }])];
    }
    case 'became':
      return detail.figures.map((id) => [id, { pose: detail.condition }]);
    case 'shot':
      return [[CANNON, { facing: detail.facing }]];
    case 'captured':
      return [[CLARA, { pose: 'captive' }]];
    case 'escaped':
      return [[CLARA, { pose: 'running' }]];
    case 'cannon-taken':
      return [[CANNON, { pose: cannonPose(detail.by) }]];
    default:
      return [];
  }
}

function duelAfter(duel: DuelScene | null, detail: Detail): DuelScene | null {
  const rounds = duel?.rounds ?? [];
  switch (detail.type) {
    case 'duel-begins':
      return { rounds: [] };
    case 'duel-round':
      return { rounds: [...rounds.slice(0, detail.number - 1), detail.round] };
    case 'duel-thrown':
      return { rounds, thrown: detail };
    case 'duel-ends':
      return { ...duel, rounds, verdict: detail.winner ?? 'level' };
    default:
      return duel?.verdict ? null : duel;
  }
}

/** The scene once `detail` has happened. Details carry their results, so this needs no rules. */
export function after(scene: Scene, detail: Detail): Scene {
  const changed = new Map<number, Partial<Piece>>();
  for (const [id, change] of changes(detail)) changed.set(id, { ...changed.get(id), ...change });
  return {
    pieces: scene.pieces.map((piece) => {
      return changed.has(piece.id) ? { ...piece, ...changed.get(piece.id) } : piece;
    }),
    boxOpen: scene.boxOpen || detail.type === 'box-opened',
    turn: detail.type === 'turn' ? detail.turn : scene.turn,
    card: detail.type === 'card' ? detail.card : scene.card,
    duel: duelAfter(scene.duel, detail),
  };
}

/** Everything still in play, by its place. */
export function byPlace(pieces: Piece[]): Map<Square, Piece[]> {
  return grouped(
    pieces.filter(({ pose }) => pose !== 'gone'),
    ({ at }) => at,
  );
}

/** `Map.groupBy`, which older tablets lack. */
export function grouped<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
