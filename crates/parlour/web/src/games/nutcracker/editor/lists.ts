/** The lists of a battle's file: what each is for, its fields, and how an entry is begun and summed up. */
import type { Spec } from '../../../editor/fields/Field.svelte';
import { isSameName } from '../../../editor/names';
import { withValue } from '../../../editor/path';
import type { Deed, GoalEntry, Task } from '../../../generated/nutcracker';
import { capitalised } from '../../../ui/words';
import type { BattleDraft } from '../draft';
import type { Placed } from './brushes';
import { meaningOf } from './sketch';

export type List = Placed | 'kinds';
export type Fields = Record<string, Spec & { options?: string[] }>;

export const LISTS: Record<List, { title: string; noun: string; about: string }> = {
  kinds: {
    title: 'Kinds of troop',
    noun: 'kind',
    about: 'Each has its own move and way of fighting. Add one, then paint it on the board.',
  },
  figures: {
    title: 'Figures',
    noun: 'group',
    about: 'Those besides the plain forces. They may start down, or arrive later.',
  },
  cannon: { title: 'More cannon', noun: 'cannon', about: 'Each needs three troops in its square for a crew.' },
  terrain: { title: 'Terrain', noun: 'sort of ground', about: 'Add a sort of ground, then paint its squares.' },
  things: { title: 'Things', noun: 'thing', about: 'A figure picks one up by standing on it.' },
  goals: { title: 'Goals', noun: 'goal', about: 'Ways to win for either side, and up to three stars.' },
};

export const PICTURES = {
  kinds: ['soldier', 'hussar', 'gingerbread', 'archer', 'mouse', 'rat', 'slinger'],
  terrain: ['rug', 'ice', 'books', 'mousehole', 'cushion', 'blocks', 'firs', 'drift', 'water', 'bridge'],
  things: ['key', 'crown', 'sword', 'nut', 'sweet', 'slipper'],
} as const;

/** Each task in a sentence, with the keys that it takes. */
export const TASKS: Record<Task, [about: string, ...keys: (keyof GoalEntry)[]]> = {
  reach: ['Stand in a place.', 'who', 'count', 'at', 'place'],
  hold: [
    'Have fighters in a place, and the enemy none, for some turns running.',
    'who',
    'count',
    'at',
    'place',
    'turns',
  ],
  escort: ['Bring a figure to a place, with so many guards close by.', 'who', 'count', 'at', 'place'],
  fetch: ['Pick a thing up, and carry it to a place if you give one.', 'thing', 'at', 'place'],
  survive: ['Be standing at the end of a turn, or else at dawn.', 'who', 'count', 'turns'],
  defeat: ['Knock down or put to flight so many of the enemy.', 'who', 'count'],
  do: ['Do a deed so many times.', 'deed', 'count'],
  avoid: ['For a star: win before the enemy does a deed.', 'deed', 'count'],
  win: ['For a star: win, perhaps by some turn.'],
};

// prettier-ignore
const DEEDS: Deed[] = [
  'open-box', 'help-up', 'fire', 'stun', 'throw-shoe', 'save-prince', 'free-clara', 'capture-clara', 'rouse', 'take-cannon', 'win-duel', 'beat',
];
const SIDES = ['toys', 'mice'];
const name: Spec = { label: 'Name', kind: 'line', required: true };
const at: Spec = {
  label: 'Squares',
  kind: 'line',
  required: true,
  hint: 'Paint them on the board, or type them: a1 c2-d4.',
};
const number = (label: string, empty: string): Spec => ({ label, kind: 'number', empty });
const one = (label: string, options: string[], empty?: string): Fields[string] => ({
  label,
  kind: 'one',
  options,
  empty,
});

export function fieldsOf(draft: BattleDraft, list: List, index: number): Fields {
  const cast = ['clara', 'prince', 'soldiers', 'king', 'mice', ...(draft.kinds ?? []).map((kind) => kind.name)];
  const goals = (draft.goals ?? []).map((goal) => goal.name ?? '');
  const strike = { ...number('Strength of blow', '0'), hint: 'Taken off the die of each enemy attacked.' };
  switch (list) {
    case 'kinds':
      return {
        name,
        plural: { label: 'Several', kind: 'line', empty: `${draft.kinds?.[index]?.name}s` },
        side: one('Side', SIDES),
        move: number('Squares moved', '1'),
        range: number('Squares shot', '0'),
        strike,
      };
    case 'figures':
      return {
        who: one('Who', cast),
        count: number('How many in each', '1'),
        at: { ...at, hint: 'Paint them on the board, or type them: a1 c2-d4, box or kitchen.' },
        start: one('They start', ['ready', 'down', 'captive']),
        turn: number('Arriving in turn', 'At once'),
        after: one('Arriving after the goal', goals, 'None'),
        text: { label: 'Told as they arrive', kind: 'prose' },
      };
    case 'cannon':
      return {
        at: { ...at, label: 'Square' },
        side: one('Held by', SIDES, 'toys'),
        facing: one('Facing', ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'], 'The enemy'),
      };
    case 'terrain':
      return {
        name,
        going: one('Going', ['open', 'slow', 'slippery', 'blocked']),
        only: one('Open to', SIDES, 'Both sides'),
        cover: number('Cover, −2 to 2', '0'),
        screen: { label: 'Stops shots and cheese', kind: 'flag' },
        at,
      };
    case 'things':
      return { name, only: one('Picked up by', SIDES, 'Either side'), strike, at: { ...at, label: 'Square' } };
    case 'goals': {
      const [hint, ...keys] = TASKS[draft.goals?.[index]?.task ?? 'reach'];
      const own: Fields = {
        who: one('Who', cast, 'As usual'),
        count: number('How many', 'As usual'),
        thing: one(
          'Thing',
          (draft.things ?? []).map((thing) => thing.name),
        ),
        deed: one('Deed', DEEDS),
        turns: number('Turns', 'As usual'),
        at: { ...at, required: false },
        place: { label: 'What that place is called', kind: 'line', empty: 'the bridge' },
      };
      return {
        task: { ...one('Task', Object.keys(TASKS)), hint },
        side: one('For the', SIDES),
        prize: one('Prize', ['win', 'star', 'none']),
        ...Object.fromEntries(keys.map((key) => [key, own[key]])),
        by_turn: number('By turn', 'Any'),
        after: one('After the goal', goals.slice(0, index), 'None'),
        name: { label: 'Name', kind: 'line', hint: 'For goals and arrivals that wait for it.' },
        text: { label: 'In your own words', kind: 'prose' },
      };
    }
  }
}

/** Terrain as its picture suggests, to begin with. */
const USUAL_TERRAIN: Record<(typeof PICTURES.terrain)[number], object> = {
  rug: { name: 'the rug', going: 'slow' },
  ice: { name: 'the ice', going: 'slippery', cover: -1 },
  books: { name: 'the books', going: 'blocked', screen: true },
  mousehole: { name: 'the mousehole', only: 'mice', cover: 1 },
  cushion: { name: 'the cushion', cover: 1 },
  blocks: { name: 'the blocks', cover: 1, screen: true },
  firs: { name: 'the firs', going: 'slow', cover: 1, screen: true },
  drift: { name: 'the drift', going: 'slow' },
  water: { name: 'the stream', going: 'blocked' },
  bridge: { name: 'the bridge' },
};

export function terrainLike(picture: keyof typeof USUAL_TERRAIN): object {
  return { picture, going: 'open', only: undefined, cover: 0, screen: false, ...USUAL_TERRAIN[picture] };
}

/** A new entry, with a picture and a name that the list does not have yet. */
export function newEntry(draft: BattleDraft, list: List): object {
  const fresh = <T extends string>(all: readonly T[], used: { picture?: string }[] = []): T =>
    all.find((picture) => used.every((entry) => entry.picture !== picture)) ?? all[0];
  switch (list) {
    case 'kinds': {
      const picture = fresh(['hussar', 'rat', 'archer', 'slinger', 'gingerbread'], draft.kinds);
      const side = picture === 'rat' || picture === 'slinger' ? 'mice' : 'toys';
      const range = picture === 'archer' || picture === 'slinger' ? 2 : 0;
      return {
        name: capitalised(picture),
        side,
        picture,
        move: picture === 'hussar' ? 2 : 1,
        range,
        strike: Number(picture === 'rat'),
      };
    }
    case 'terrain':
      return { ...terrainLike(fresh(PICTURES.terrain, draft.terrain)), at: '' };
    case 'things': {
      const picture = fresh(PICTURES.things, draft.things);
      return { name: `the ${picture}`, picture, at: '', strike: 0 };
    }
    case 'figures':
      return { who: 'soldiers', at: '', count: 1, start: 'ready' };
    case 'cannon':
      return { at: '' };
    case 'goals':
      return { side: 'toys', task: 'reach', prize: 'win' };
  }
}

/** A goal with another task, less the keys that the new one does not take. */
export function retasked(goal: GoalEntry, task: Task): GoalEntry {
  const [[, ...before], [, ...after]] = [TASKS[goal.task] ?? [''], TASKS[task]];
  const dropped = Object.fromEntries(before.filter((key) => !after.includes(key)).map((key) => [key, undefined]));
  return { ...goal, ...dropped, task, prize: task === 'avoid' || task === 'win' ? 'star' : goal.prize };
}

/** Whether a name already stands for something else, so that references to the two would be mixed up. */
export function isTaken(draft: BattleDraft, list: List, index: number, name: string): boolean {
  if (list === 'kinds') {
    return !!meaningOf({ ...draft, kinds: draft.kinds?.filter((_, n) => n !== index) }, name);
  }
  const entries: { name?: string }[] = list === 'things' || list === 'goals' ? (draft[list] ?? []) : [];
  return entries.some((other, n) => n !== index && isSameName(other.name ?? '', name));
}

/** A goal needs a name only while something waits for it. */
export function needsName(draft: BattleDraft, list: List, index: number): boolean {
  const [name, waiters] = [draft.goals?.[index]?.name, [...(draft.goals ?? []), ...(draft.figures ?? [])]];
  return list !== 'goals' || waiters.some(({ after }) => after && name && isSameName(after, name));
}

/** The draft with an entry renamed, and with it all that refers to the entry. */
export function renamed(draft: BattleDraft, list: List, index: number, to: string | undefined): BattleDraft {
  const entries: { name?: string }[] = list === 'figures' || list === 'cannon' ? [] : (draft[list] ?? []);
  const old = entries[index];
  const follow = (word?: string): string | undefined => (word && isSameName(word, old?.name ?? '') ? to : word);
  const who = <T extends string | undefined>(word: T): T | string =>
    list === 'kinds' && word !== undefined && meaningOf(draft, word)?.troop === old ? (to ?? '') : word;
  const after = (word?: string): string | undefined => (list === 'goals' ? follow(word) : word);
  const next = {
    ...draft,
    figures: draft.figures?.map((entry) => ({ ...entry, who: who(entry.who), after: after(entry.after) })),
    goals: draft.goals?.map((goal) => ({
      ...goal,
      who: who(goal.who),
      after: after(goal.after),
      thing: list === 'things' ? follow(goal.thing) : goal.thing,
    })),
  };
  return withValue(next, [list, index, 'name'], to);
}

const PRIZES = { win: 'win by it', star: 'earn a star', none: 'set something off' };

/** A file's word for a figure or a place, by the name that this battle gives it. */
function called({ names }: BattleDraft, word = ''): string {
  return Object.entries(names).find(([key]) => key === word)?.[1] ?? word;
}

/** A goal in a few words, enough to tell it from the others. */
function goalTitle(draft: BattleDraft, goal: Partial<GoalEntry>): string {
  const { task = 'reach', thing = '', deed = '', by_turn: turn } = goal;
  const [who, where] = [called(draft, goal.who), goal.place || called(draft, goal.at)];
  const some = [goal.count, who].filter(Boolean).join(' ');
  const titles: Record<Task, string> = {
    reach: `Reach ${where}`,
    hold: `Hold ${where}`,
    escort: `Bring ${who} to ${where}`,
    fetch: where ? `Bring ${thing} to ${where}` : `Pick up ${thing}`,
    survive: some ? `Keep ${some} standing` : 'Hold out',
    defeat: `Defeat ${some || 'the enemy'}`,
    do: capitalised(deed.replace('-', ' ')),
    avoid: `Let no enemy ${deed.replace('-', ' ')}`,
    win: 'Win',
  };
  return `${titles[task]}${turn ? ` by turn ${turn}` : ''}`.trim();
}

/** An entry's heading, and a few words beside it. */
export function summaryOf(draft: BattleDraft, list: List, index: number): [string, string] {
  switch (list) {
    case 'figures': {
      const { who, at, count = 1, turn, after } = draft.figures?.[index] ?? {};
      const where = called(draft, at);
      const title = `${count > 1 ? `${count} × ` : ''}${capitalised(called(draft, who))}`;
      return [title, turn || after ? `arriving at ${where}${turn ? ` in turn ${turn}` : ''}` : where];
    }
    case 'goals': {
      const goal: Partial<GoalEntry> = draft.goals?.[index] ?? {};
      return [goal.text || goalTitle(draft, goal), `The ${called(draft, goal.side)} ${PRIZES[goal.prize ?? 'win']}`];
    }
    case 'cannon':
      return ['Cannon', draft.cannon?.[index]?.at ?? ''];
    case 'kinds':
      return [draft.kinds?.[index]?.name ?? '', called(draft, draft.kinds?.[index]?.side)];
    default:
      return [capitalised(draft[list]?.[index]?.name ?? ''), draft[list]?.[index]?.at ?? ''];
  }
}
