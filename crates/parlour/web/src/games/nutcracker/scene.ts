/** What is on the stage at one moment. It trails the view while the latest events are played out. */
import type {
  Condition,
  Defence,
  Detail,
  Facing,
  Kind,
  Liberty,
  Part,
  Round,
  Side,
  Square,
  ThingView,
  View,
  Warning,
} from '../../generated/nutcracker';

/** A figure, or the cannon, as it is drawn. */
export interface Piece {
  id: number;
  kind: Part | 'cannon';
  at: Square;
  pose: Condition | Liberty | 'captured';
  facing?: Facing;
  /** Which kind of troop, unless it is a plain one. */
  troop?: Kind;
  bears?: ThingView[];
}

/** What it takes to draw and name a figure. */
export type Look = Pick<Piece, 'id' | 'kind' | 'troop' | 'bears'>;

export interface DuelScene {
  rounds: Round[];
  thrown?: { prince: Defence; king: Defence };
  /** Set once it is over. */
  verdict?: Side | 'level';
}

/** A cheese that has landed, and the Mice who stopped for it. */
export interface Meal {
  at: Square;
  eaters: number[];
}

export interface Scene {
  pieces: Piece[];
  things: ThingView[];
  meals: Meal[];
  boxOpen: boolean;
  turn: number;
  /** Under `cards`, the one that is face up. */
  card: Part | undefined;
  duel: DuelScene | null;
}

/** Further cannon count down from the first. */
export const [CANNON, CLARA, PRINCE, KING] = [-1, 0, 1, 2];
export const [KITCHEN, BOX] = ['kitchen', 'box'];

export function isToy({ kind }: Pick<Piece, 'kind'>): boolean {
  return kind !== 'king' && kind !== 'mice';
}

export function isTroop({ kind }: Pick<Piece, 'kind'>): boolean {
  return kind === 'soldiers' || kind === 'mice';
}

/** The side that a seat plays; none for a spectator. */
export function sideOf({ parts: [kind] }: View): Side | undefined {
  return kind && (isToy({ kind }) ? 'toys' : 'mice');
}

/** Clara's danger, now or after a planned move. It is no warning to the Mice. */
export function warningOf(view: View, { warning }: { warning: Warning | null } = view): Warning | null {
  return sideOf(view) === 'mice' ? null : warning;
}

/** Whether the scenario has ways to win of its own to show. */
export function hasGoals({ script }: View): boolean {
  return script.goals.length + script.usual_wins.length > 0;
}

/** Whether it has troops, terrain, things or arrivals to explain. */
export function hasLegend({ script: { kinds, terrain, things, awaited } }: View): boolean {
  return [kinds, terrain, things, awaited].some((list) => list.length > 0);
}

export function lookOf({ figures, script }: View, id: number): Look {
  const troop = script.kinds[script.kind_of[id] ?? -1];
  return { id, kind: figures[id]?.part ?? 'mice', ...(troop && { troop }), ...burden(script.things, id) };
}

/** The first figure of a part: by default of the one that is asked, or else of anyone in the battle. */
export function speakerOf(view: View, kind: Piece['kind'] | undefined = view.waiting[0]): Look {
  if (kind === 'cannon') return { id: CANNON, kind };
  const first = view.figures.find(({ part, condition }) => (kind ? part === kind : condition !== 'gone'));
  return lookOf(view, first?.id ?? CLARA);
}

function burden(things: ThingView[], id: number): Pick<Piece, 'bears'> {
  return things.length > 0 ? { bears: things.filter(({ bearer }) => bearer === id) } : {};
}

export function cannonOf({ cannon, script }: View): Piece[] {
  return [...(cannon ? [cannon] : []), ...script.more_cannon].map(({ at, facing, owner }, n) => {
    return { id: CANNON - n, kind: 'cannon', at, facing, pose: cannonPose(owner) };
  });
}

/** The id of the cannon in a place. */
export function cannonAt(pieces: Piece[], place: Square): number {
  return pieces.find(({ kind, at }) => kind === 'cannon' && at === place)?.id ?? CANNON;
}

/** A Mouse eats only the last cheese that it stopped for. */
function mealsAfter(meals: Meal[], detail: Detail | undefined): Meal[] {
  if (detail?.type !== 'shot' || !detail.landing) return meals;
  const eaters = detail.feasts.flatMap(({ mice }) => mice);
  const older = meals.map((meal) => ({ ...meal, eaters: meal.eaters.filter((id) => !eaters.includes(id)) }));
  return [...older, { at: detail.landing, eaters }].filter((meal) => meal.eaters.length > 0);
}

/** The cheeses that are still being eaten, with those who are at them. */
export function mealsOf({ meals, pieces }: Scene): Meal[] {
  const left = meals.map(({ at, eaters }) => ({ at, eaters: eaters.filter((id) => pieces[id].pose === 'feasting') }));
  return left.filter(({ eaters }) => eaters.length > 0);
}

/** Where cheese lies is known only from the `log`. */
export function sceneOf(view: View, log: readonly { detail?: Detail }[] = []): Scene {
  const figures = view.figures.map(({ id, part, at, condition }): Piece => {
    return { ...lookOf(view, id), at, pose: part === 'clara' && condition !== 'gone' ? view.clara : condition };
  });
  const pieces = [...figures, ...cannonOf(view)];
  const duel = view.duel && { rounds: view.duel.rounds };
  const card = view.sequence === 'cards' && !view.ending ? view.go[0] : undefined;
  const meals = log.reduce((meals: Meal[], { detail }) => mealsAfter(meals, detail), []);
  return { pieces, things: view.script.things, meals, boxOpen: view.box_open, turn: view.turn, card, duel };
}

function cannonPose(owner: Side): Piece['pose'] {
  return owner === 'mice' ? 'captured' : 'ready';
}

type Change = [id: number, change: Partial<Piece>];

function changes(pieces: Piece[], detail: Detail): Change[] {
  switch (detail.type) {
    case 'moved':
    case 'undone': {
      const moves = detail.arrows.map(({ figure, to }): Change => [figure, { at: to }]);
      if (detail.cannon)
        moves.push([cannonAt(pieces, detail.cannon.from), { at: detail.cannon.to, facing: detail.cannon.facing }]);
      const poses = detail.type === 'undone' ? detail.conditions : [];
      return [...moves, ...poses.map(([id, pose]): Change => [id, { pose }])];
    }
    case 'became':
      return detail.figures.map((id) => [id, { pose: detail.condition }]);
    case 'shot':
      return [[cannonAt(pieces, detail.from), { facing: detail.facing }]];
    case 'captured':
      return [[CLARA, { pose: 'captive' }]];
    case 'escaped':
      return [[CLARA, { pose: 'running' }]];
    case 'cannon-taken':
      // Of several, the view that follows shows which.
      return pieces.some(({ id }) => id < CANNON) ? [] : [[CANNON, { pose: cannonPose(detail.by) }]];
    case 'news':
      if (detail.news.type !== 'arrived') return [];
      return detail.news.figures.map(([id, at]) => [id, { at, pose: id === CLARA ? 'free' : 'ready' }]);
    default:
      return [];
  }
}

function thingsAfter(things: ThingView[], detail: Detail): ThingView[] {
  if (detail.type !== 'news' || !('thing' in detail.news)) return things;
  const { news } = detail;
  const bearer = news.type === 'picked-up' ? news.figure : null;
  return things.map((thing, n) => (n === news.thing ? { ...thing, at: news.square, bearer } : thing));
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
  for (const [id, change] of changes(scene.pieces, detail)) changed.set(id, { ...changed.get(id), ...change });
  const things = thingsAfter(scene.things, detail);
  return {
    pieces: scene.pieces.map((piece) => {
      const isSame = !changed.has(piece.id) && things === scene.things;
      return isSame ? piece : { ...piece, ...changed.get(piece.id), ...burden(things, piece.id) };
    }),
    things,
    meals: mealsAfter(scene.meals, detail),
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
