/** What a child is told: a few words to hear, and pictures that say the same. The words go through `say`. */
import type { Action, Detail, Square, View } from '../../../generated/nutcracker';
import { capitalised } from '../../../ui/words';
import type { Hand, Plan } from '../play/hand.svelte';
import type { Pick } from '../play/picks';
import { BOX, isToy, KING, KITCHEN, lookOf, PRINCE, sideOf, speakerOf } from '../scene';
import type { Cue } from '../show/cues';
import { headline } from '../show/moments';
import type { Guide } from './guide.svelte';
import { endangers, moodOf, stakesOf } from './odds';
import { deedPictures, goalPictures, type Picture } from './picture';

export interface Caption {
  words: string;
  pictures: Picture[];
  /** Too ordinary to be worth saying aloud. */
  silent?: boolean;
}

const caption = (words: string, ...pictures: Picture[]): Caption => ({ words, pictures });

const isDrag = (pick: Pick): boolean => pick.kind === 'team' && pick.team.kind === 'drag';

export function pictureOf(pick: Pick): Picture {
  return pick.look ?? { kind: pick.icon, pose: isDrag(pick) ? 'captive' : undefined };
}

function takeUp(view: View, pick: Pick): Caption {
  if (isDrag(pick)) return caption('Tap the cage.', 'hand', pictureOf(pick));
  const names = { clara: '{clara}', prince: '{prince}', king: '{king}', cannon: 'the cannon' };
  const name = pick.icon === 'soldiers' || pick.icon === 'mice' ? `the {${pick.icon}}` : names[pick.icon];
  const danger = pick.icon === 'clara' && view.warning && sideOf(view) === 'toys' ? 'Look out! ' : '';
  return caption(`${danger}Tap ${name}.`, 'hand', pictureOf(pick));
}

function putDown(view: View, pick: Pick, to: Square): Caption {
  const there = view.figures.filter(({ at, condition }) => at === to && condition !== 'gone');
  const isFriend = ({ part }: (typeof there)[0]): boolean => isToy({ kind: part }) === (sideOf(view) === 'toys');
  const down = there.find((one) => isFriend(one) && (one.condition === 'fallen' || one.condition === 'stunned'));
  const thing = view.script.things.find(({ at, bearer }) => at === to && bearer === null);
  const own = pictureOf(pick);
  if (pick.kind === 'aim') return caption('Aim at the {mice}.', own, 'cheese');
  if (pick.kind === 'team') return caption('Pull! Tap here.', own, 'hand');
  if (thing) return caption('Pick it up!', own, { thing: thing.picture });
  if (down && pick.icon === 'king') return caption('Go and wake them.', own, 'waking');
  if (down && pick.icon !== 'soldiers' && pick.icon !== 'mice') return caption('Go and help.', own, 'heart');
  if (pick.icon !== 'clara' && there.some((one) => !isFriend(one) && one.condition === 'ready')) {
    return caption(pick.icon === 'soldiers' ? 'Gang up on them!' : 'Charge!', own, 'swords');
  }
  return caption('Now tap here.', own, 'hand');
}

function weighUp(view: View, { action, preview }: Plan, guide: Guide): Caption {
  if (preview?.aim) return caption('Ready? Fire!', { kind: 'cannon' }, 'cheese');
  if (preview && stakesOf(preview).duel) return caption('A duel! Do you dare?', { kind: 'prince' }, { kind: 'king' });
  if (action.type === 'order') return caption('March all the way there?', 'bugle', 'flag');
  if (action.type === 'help' || action.type === 'rouse' || action.type === 'rally') return press(view, action);
  const mood = preview && moodOf(view, preview);
  const verdicts = {
    happy: 'A good fight. Charge!',
    unsure: 'A close fight. Go on?',
    worried: guide.approves ? 'A hard fight. Be brave!' : 'A hard fight. Go on?',
  };
  if (preview && endangers(view, preview)) {
    return caption('They could catch {clara}. Go on?', { kind: 'clara', pose: 'captive' }, 'worried');
  }
  return mood ? caption(verdicts[mood], 'swords', mood) : caption('Go on?', 'hand');
}

function press(view: View, action: Action): Caption {
  switch (action.type) {
    case 'open-box':
      return caption('Open the box!', 'hand', 'box');
    case 'help': {
      const mends = action.figure === PRINCE && view.figures[PRINCE].condition === 'fallen';
      return caption(mends ? 'Mend {prince}!' : 'Help him up!', ...deedPictures(view, action));
    }
    case 'rescue':
      return action.by === 'shoe'
        ? caption('Quick! Throw your shoe!', { kind: 'clara' }, 'shoe')
        : caption('Quick! Save {prince}!', { kind: 'soldiers' }, { kind: 'prince', pose: 'stunned' });
    case 'sign':
      return caption('Sword or shield?', 'hand', 'swords');
    case 'signs':
      return caption('Tap the die to fight.', 'hand', 'dice');
    default:
      return caption(
        action.type === 'rally' ? 'Call the {mice} back!' : 'Wake the {mice}!',
        ...deedPictures(view, action),
      );
  }
}

/** For a seat that is asked. Unless the hand is `pointing`, it does not say what to do. */
export function promptCaption(view: View, { plan, held }: Hand, guide: Guide, pointing: boolean): Caption {
  const step = pointing || view.duel || view.mercy ? guide.step : undefined;
  if (plan) return weighUp(view, plan, guide);
  if (held) {
    if (step?.kind === 'go' && guide.following) return putDown(view, held, step.to);
    return caption(held.kind === 'aim' ? 'Aim at the {mice}.' : 'Tap a green square.', pictureOf(held), 'hand');
  }
  if (!step) return { ...caption('Your turn!', speakerOf(view)), silent: pointing };
  if (step.kind === 'go') return takeUp(view, step.pick);
  if (step.kind === 'press') return press(view, step.action);
  return step.kind === 'march'
    ? caption('Blow the bugle. March!', 'hand', 'bugle')
    : caption('Ring the bell.', 'hand', 'bell');
}

/** The answer to a tap that moves nothing: whatever is there speaks up. */
export function remarkOn(view: View, { held, looked }: { held?: Pick; looked?: Square }): string {
  if (held) return 'Not there.';
  const { figures, script, board } = view;
  const here = figures.filter(({ at, condition }) => at === looked && condition !== 'gone');
  const [one] = here;
  if (looked === BOX) return view.box_open ? '' : 'Knock, knock!';
  if (one?.part === 'clara' && view.clara === 'captive') return 'Let me out!';
  if (one?.condition === 'fallen' || one?.condition === 'stunned') return 'Ow, my head!';
  if (one?.condition === 'feasting') return 'Munch, munch!';
  if (one) {
    const cries = { clara: 'Hello!', prince: 'Crack, crack!', king: 'Grr!', soldiers: 'Left, right!', mice: 'Squeak!' };
    return cries[one.part];
  }
  const thing = script.things.find(({ at, bearer }) => at === looked && bearer === null);
  if (thing) return `${capitalised(thing.name)}!`;
  if (looked === KITCHEN) return '{kitchen}!';
  return looked && board.pot.includes(looked) ? 'Jingle, jingle!' : '';
}

/** While someone else is asked. */
export function waitingCaption(view: View): Caption {
  const [part] = view.waiting;
  const words = !part ? '' : part === 'soldiers' || part === 'mice' ? `Wait for the {${part}}.` : `Wait for {${part}}.`;
  return { ...caption(words, speakerOf(view)), silent: true };
}

function change(view: View, { figures: [id], condition, cause }: Extract<Detail, { type: 'became' }>): Caption {
  const figure = { ...lookOf(view, id), pose: condition };
  if (cause === 'clara' || cause === 'prince') return caption('Up he gets!', figure, 'heart');
  if (cause === 'roused' || cause === 'rallied') return caption('Up they get!', figure);
  if (condition === 'feasting') return caption('Yum, cheese!', figure);
  const words = { fallen: 'Oops!', stunned: 'Bonk!', fleeing: 'Run away!', ready: '', rallied: '', gone: '' }[
    condition
  ];
  return { ...caption(words, figure), silent: true };
}

/** How the dice of one square have fallen. A beaten leader matters most, and then a beaten enemy. */
function outcome(view: View, { defences }: Extract<Detail, { type: 'fight' }>): Caption {
  const beaten = defences.filter(({ fate }) => fate !== 'unscathed' && fate !== 'retires');
  const foes = beaten.filter(({ figure }) => isToy(lookOf(view, figure)) !== (sideOf(view) === 'toys'));
  const leaders = beaten.filter(({ figure }) => figure === PRINCE || figure === KING);
  const [first] = [...leaders, ...foes, ...beaten];
  if (!first) return caption('Clang! Nobody falls.', 'swords');
  const poses = { falls: 'fallen', flees: 'fleeing' } as const;
  const pose = first.fate === 'falls' || first.fate === 'flees' ? poses[first.fate] : 'stunned';
  const figure = { ...lookOf(view, first.figure), pose } as const;
  if (!foes.includes(first)) return caption(pose === 'fleeing' ? 'Oh no! Come back!' : 'Oops! Down he goes.', figure);
  return caption(pose === 'fleeing' ? 'Off he runs!' : 'Bonk! Got him!', figure);
}

/** What is being played out on the board. */
export function showCaption(view: View, { detail, moment, beat }: Cue, waiting: boolean): Caption {
  if (beat === 'poised' && waiting) return caption(moment ? 'Roll the die!' : 'Roll the dice!', 'hand', 'dice');
  // The scene is its own picture.
  if (moment) return caption(headline(moment, detail, !beat || beat === 'landed'));
  switch (detail?.type) {
    case 'moved':
      return { ...caption('', lookOf(view, detail.arrows[0]?.figure ?? 0)), silent: true };
    case 'became':
      return change(view, detail);
    case 'box-opened':
      return caption('Out they come!', 'box');
    case 'fight':
    case 'bouts':
      if (detail.type === 'fight' && beat === 'landed') return outcome(view, detail);
      return { ...caption('A fight!', 'swords'), silent: true };
    case 'shot':
      return caption('Boom!', { kind: 'cannon' }, 'cheese');
    case 'duel-begins':
      return caption('A duel!', { kind: 'prince' }, { kind: 'king' });
    case 'duel-round':
      if (!detail.round.winner) return caption('Clang!', 'swords');
      return detail.round.winner === 'toys'
        ? caption('One for {prince}!', { kind: 'prince' })
        : caption('One for {king}!', { kind: 'king' });
    case 'duel-thrown':
      return caption('Clang!', 'swords');
    case 'duel-ends':
      if (!detail.winner) return caption('Nobody wins.', 'swords');
      return detail.winner === 'toys'
        ? caption('{prince} wins!', { kind: 'prince' }, 'cup')
        : caption('{king} wins!', { kind: 'king' }, 'cup');
    case 'mercy':
      return caption('{prince} is down!', { kind: 'prince', pose: 'stunned' }, { kind: 'king' });
    case 'rescue':
      return detail.saved
        ? caption('Saved!', { kind: 'prince' }, 'heart')
        : caption('{king} is too strong.', { kind: 'king' });
    case 'news': {
      const { news } = detail;
      if (news.type === 'picked-up')
        return caption('Got it!', lookOf(view, news.figure), { thing: view.script.things[news.thing].picture });
      if (news.type === 'arrived') return caption('Here come some more!', lookOf(view, news.figures[0][0]));
      const goal = news.type === 'met' ? view.script.goals[news.goal] : undefined;
      if (goal && goal.side === sideOf(view)) {
        return goal.prize === 'star' ? caption('A star!', 'star') : caption('You did it!', ...goalPictures(view, goal));
      }
    }
  }
  return { ...caption('', 'moon'), silent: true };
}
