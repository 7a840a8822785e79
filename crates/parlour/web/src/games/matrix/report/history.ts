/** Reads one viewer's replay into a report, and their arguments into a table. */
import type { Page } from '../../../generated/core';
import type { ArgumentView, View } from '../../../generated/matrix';
import { capitalised } from '../../../shell/words';
import { chartOf } from '../board/chart';
import { aspectOf } from '../map/piece';
import { DEAL_STATES, MOTIVES } from '../story/deals';
import { isPrivate, passages, settled, turnsOf, type Entry } from '../story/entries';
import { FATES, campName, nameOf, oddsText, percent, titleOf, turnName, worthOf } from '../words';
import type { Chapter, Item, Report } from './report';

export type Frame = Pick<Page<View, Entry>, 'view' | 'log'>;

/** The last frame shows everyone the truth, so a player's own account stops at the one before it. */
export const lastKnown = (frames: Frame[], truth: boolean): View | undefined =>
  frames.findLast(({ view }) => truth || !view.ending)?.view;

const diceOf = ({ content, seen_faces }: ArgumentView): string =>
  (content?.rolls.map(({ faces }) => faces) ?? [seen_faces]).map((faces) => faces.join(' and ')).join('; ');

/** An argument with all that was said and thrown for it. */
function itemOf(view: View, argument: ArgumentView): Item {
  const { content, secret } = argument;
  const dice = diceOf(argument);
  const notes = [
    ...(content?.reasons.filter((reason) => !content.points.some(({ text }) => text === reason)) ?? []),
    ...(content?.cites.map((fact) => `Builds on fact ${fact}.`) ?? []),
    ...(content?.points.map(
      ({ pro, text, accepted }) => `${pro ? 'Pro' : 'Con'}${accepted ? '' : ', not counted'}: ${text}`,
    ) ?? []),
    ...(content?.effects.map(({ text }) => `Effect: ${text}`) ?? []),
    content?.note && `Referee: ${content.note}`,
    [content?.odds && `${capitalised(content.odds.label)}: ${oddsText(content.odds)}.`, dice && `Threw ${dice}.`]
      .filter(Boolean)
      .join(' '),
    content?.outcome.allowed && 'The referee ruled that it just happens.',
    content?.outcome.text ? `What happened: ${content.outcome.text}` : content?.outcome.narration,
    ...(content?.outcome.effects.map(({ text }) => `Consequence: ${text}`) ?? []),
  ];
  return {
    lead: `${nameOf(view, argument.by)} · ${titleOf(argument)}`,
    result: content?.fate ? FATES[content.fate] : undefined,
    text: content?.text ?? 'Something unseen is afoot.',
    notes: notes.flatMap((note) => note || []),
    hushed: secret,
  };
}

function chaptersOf(frames: Frame[], known: View, aspect?: number): Chapter[] {
  // The curtain reads out every secret, but the truth's account has told each in its place.
  const retold = (view: View, { detail }: Entry): boolean =>
    Boolean(view.ending && known.ending) && detail?.type === 'learned';
  const log = frames.flatMap(({ view, log }) => log.filter((entry) => !entry.notice && !retold(view, entry)));
  const turns = turnsOf(passages(log, settled(known)), 0);
  return turns.map(({ turn, told }, n) => {
    // A turn leaves the table as the next one finds it.
    const next = turns[n + 1]?.begunBy;
    const view = frames.find((frame) => frame.log.some(({ id }) => id === next))?.view ?? known;
    const chart = chartOf(view);
    return {
      title: turnName(known, turn),
      items: told.map(({ entry, argument }) =>
        argument ? itemOf(known, argument) : { text: entry.text, hushed: isPrivate(entry) },
      ),
      chart: chart && { ...chart, aspect },
      tracks: view.tracks.map(({ name, value }) => `${name}: ${value}`),
    };
  });
}

/** `final` is the view after the curtain, and `known` what the viewer knew before it. */
export async function reportOf(frames: Frame[], final: View, known: View, viewpoint: string): Promise<Report> {
  const { ending } = final;
  const players = final.players.map(({ id, name, side, faction }): Item => {
    const cast = final.characters.filter(({ controller }) => controller === id).map((character) => character.name);
    const { private_brief } = known.factions.find((each) => each.id === faction) ?? {};
    return {
      lead: [...new Set([name, campName(final, faction), campName(final, side)])].filter(Boolean).join(' · '),
      text: cast.join(', '),
      notes: private_brief ? [`Private brief: ${private_brief}`] : [],
    };
  });
  const goals = (ending?.score.goals ?? []).map((goal): Item => ({
    lead: worthOf(final, goal),
    result: goal.met ? 'Met' : 'Not met',
    text: goal.text,
  }));
  const facts = known.facts.map(({ number, text }): Item => ({ text: `Fact ${number}: ${text}` }));
  const deals = known.deals.map(({ turn, state, text, motives }): Item => ({
    lead: turnName(known, turn),
    result: DEAL_STATES[state],
    text,
    notes: motives.map((motive) => `${nameOf(known, motive.by)}, ${MOTIVES[motive.stance]}: ${motive.text}`),
    hushed: true,
  }));
  const sections = (lists: Record<string, Item[]>): Chapter[] =>
    Object.entries(lists).flatMap(([title, items]) => (items.length > 0 ? [{ title, items }] : []));
  return {
    title: final.title,
    viewpoint,
    outcome: [ending?.text, ending?.verdict].filter(Boolean).join(' '),
    situation: final.brief.split(/\n\s*\n/).filter(Boolean),
    chapters: [
      ...sections({ 'The players': players }),
      ...chaptersOf(frames, known, await aspectOf(final.picture)),
      ...sections({ 'The goals': goals, 'The deals': deals, 'The facts': facts }),
    ],
  };
}

export function argumentRows(view: View): (string | number)[][] {
  const rows = view.arguments.map((argument) => {
    const { id, turn, by, kind, secret, content } = argument;
    const points = (pro: boolean): string[] =>
      (content?.points ?? [])
        .filter((point) => point.pro === pro)
        .map(({ text, accepted }) => (accepted ? text : `${text} (not counted)`));
    return [
      id,
      turn,
      nameOf(view, by),
      kind,
      secret ? 'yes' : 'no',
      content?.text ?? '',
      content?.reasons.join('\n') ?? '',
      content?.cites.join(' ') ?? '',
      content?.effects.map(({ text }) => text).join('\n') ?? '',
      points(true).join('\n'),
      points(false).join('\n'),
      content?.odds?.label ?? '',
      content?.odds ? percent(content.odds.chance) : '',
      diceOf(argument),
      content?.fate ? FATES[content.fate] : '',
      content?.note ?? '',
    ];
  });
  const heads =
    'Argument,Turn,Player,Kind,Secret,Text,Reasons,Facts cited,Effects,Pros,Cons,Rating,Chance,Dice,Result,Note';
  return [heads.split(','), ...rows];
}
