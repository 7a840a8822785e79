/** What the lesson says next. It goes by the table alone, so it follows whatever the learner and the dice do. */
import type { ArgumentView, Case, View } from '../../../generated/matrix';
import { mention } from '../words';

export interface Step {
  /** From 1 to `STAGES`, or one more when the case is closed. */
  stage: number;
  title: string;
  text: string;
  /** An argument that would do. */
  example?: Case;
}

export const STAGES = 3;
const OFFICER = 'hesselbach';
const SUSPECT = 'balbi';

const CRIME: Step = {
  stage: 1,
  title: 'Say what happens',
  text: 'An arrest needs a crime, so announce one. Type it in your own words, see that a chip shows what it will do, and press Argue.',
  example: {
    text: 'Hesselbach declares that a crime has been committed: the theft of the plans.',
    effects: [{ type: 'crime', text: 'The theft of the plans' }],
  },
};

const EVIDENCE: Step = {
  stage: 2,
  title: 'Keep a secret',
  text: 'Now you need evidence, and Balbi had better not know. Tick “Secret” before you argue: he will see only a face-down card.',
  example: {
    text: 'Hesselbach finds evidence against Balbi: a wax impression of a key.',
    secret: true,
    effects: [{ type: 'evidence', against: SUSPECT, text: 'A wax impression of a key' }],
  },
};

/** For a learner who found the evidence in the open. */
const INFORMER: Step = {
  ...EVIDENCE,
  text: 'You found your evidence in the open, so Balbi knows of it. Now do something that he cannot read: hire an informer, and tick “Secret” before you argue. He will see only a face-down card.',
  example: {
    text: 'Hesselbach recruits Hans the stable boy.',
    secret: true,
    effects: [{ type: 'recruit', character: 'hans' }],
  },
};

const ARREST: Step = {
  stage: 3,
  title: 'Make the arrest',
  text: 'You have a crime and the evidence. Say why it will work, too: a reason that is true on the cards makes the throw easier.',
  example: {
    text: 'Hesselbach arrests Balbi, because Balbi is foppish and Hesselbach is clever.',
    effects: [{ type: 'arrest', officer: OFFICER, suspect: SUSPECT }],
  },
};

const CLOSED: Step = {
  stage: STAGES + 1,
  title: 'Case closed',
  text: 'Balbi is searched, and the plans are yours. That is the whole game: say what happens, give a reason, and throw. In the full game there are twenty characters, and nobody knows whose side anyone is on.',
};

const secretsOf = (view: View): ArgumentView[] =>
  view.arguments.filter(({ by, secret, live }) => by === view.me && secret && !live);

/** What to argue next. */
function task(view: View): Step {
  if (view.crimes.length === 0) return CRIME;
  if (!view.evidence.some(({ against }) => against === SUSPECT)) return EVIDENCE;
  if (secretsOf(view).length === 0) return INFORMER;
  const [officer, suspect] = [OFFICER, SUSPECT].map((wanted) => view.characters.find(({ id }) => id === wanted));
  if (!suspect?.place || officer?.place === suspect.place) {
    const hidden = secretsOf(view).some(({ veiled, content }) => {
      return (
        veiled && content?.fate === 'succeeded' && content.effects.some(({ effect }) => effect?.type === 'evidence')
      );
    });
    return hidden
      ? { ...ARREST, text: `${ARREST.text} Acting on your secret will bring it out, and now is the time.` }
      : ARREST;
  }
  const there = mention(view, suspect.place);
  return {
    ...ARREST,
    title: 'Follow him',
    text: `To make an arrest you must be in the same place. Balbi is in ${there}: take Hesselbach there with a free move, at the start of a turn.`,
    example: undefined,
  };
}

export function stepOf(view: View): Step {
  if (view.characters.some(({ id, captor }) => id === SUSPECT && captor)) {
    const skipped = ' You kept no secret, though: try the case again, and tick “Secret” when you look for evidence.';
    return secretsOf(view).length > 0 ? CLOSED : { ...CLOSED, text: CLOSED.text + skipped };
  }
  const next = task(view);
  const { stage } = next;
  if (view.ending)
    return { stage, title: 'He got away', text: 'The ball is over, and Balbi has gone home. Try the case again.' };
  const [ask] = view.asks;
  const last = view.arguments.filter(({ by }) => by === view.me).at(-1)?.content;
  if (ask?.type === 'throw') {
    const text = last?.outcome.colour
      ? 'No chip went with those words, so they are only colour and will move no card. Throw anyway, then try again.'
      : `The referee has judged how likely that is, and says why. You need ${last?.odds?.needs ?? 'luck'}: press Throw.`;
    return { stage, title: 'Throw the die', text };
  }
  if (ask?.type === 'conflict') {
    const text = 'You are opposed, so each of you argues how it ends, and the first to succeed is right. Say it again.';
    return { ...next, title: 'A conflict', text };
  }
  const failed = last?.fate === 'failed' ? 'The die said no, which costs only a turn. ' : '';
  if (ask?.type === 'move' && next.example) {
    const opening = last
      ? failed
      : 'You are Count Hesselbach, of the Dresden police, and Colonel Balbi has the plans. ';
    const text = `${opening}A turn begins with free moves. Hesselbach is well placed already, so press “Done moving”.`;
    return { stage, title: 'Stay where you are', text };
  }
  return { ...next, text: failed + next.text };
}
