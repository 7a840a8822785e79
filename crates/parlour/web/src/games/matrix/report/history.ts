/** Reads one viewer's replay into a report, and their arguments into a table. */
import type { Page } from '../../../generated/core';
import type { ArgumentView, View } from '../../../generated/matrix';
import { capitalised, counted } from '../../../ui/words';
import { pictureAt } from '../art/pictures.svelte';
import { chartOf } from '../board/chart';
import { assessmentsOf, turningPoints } from '../debrief/moments';
import { symbolsFor } from '../map/field/face.svelte';
import { aspectOf } from '../map/piece';
import { DEAL_STATES, MOTIVES } from '../story/deals';
import { isPrivate, passages, settled, turnsOf, type Entry, type Passage } from '../story/entries';
import {
  campName,
  FATES,
  levelOf,
  nameOf,
  namesOf,
  oddsText,
  percent,
  ridersText,
  titleOf,
  turnName,
  worthOf,
} from '../words';
import type { Plot } from './plot';
import type { Chapter, Item, Report } from './report';
import { revisionsOf } from './revisions';

export type Frame = Pick<Page<View, Entry>, 'view' | 'log'>;

/** The last frame shows everyone the truth, so a player's own account stops at the one before it. */
export const lastKnown = (frames: Frame[], truth: boolean): View | undefined =>
  frames.findLast(({ view }) => truth || !view.ending)?.view;

const diceOf = ({ content, seen_faces }: ArgumentView): string =>
  (content?.rolls.map(({ faces }) => faces) ?? [seen_faces]).map((faces) => faces.join(' and ')).join('; ');

/** An argument with all that was said and thrown for it. */
function itemOf(view: View, argument: ArgumentView, revisions: string[] = []): Item {
  const { content, secret } = argument;
  const dice = diceOf(argument);
  const notes = [
    ...revisions,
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
    ...(content ? [...ridersText(view, content.riders), ...content.riders.cues.map(({ name }) => `${name}.`)] : []),
    content?.outcome.allowed && 'The referee ruled that it just happens.',
    content?.outcome.text ? `What happened: ${content.outcome.text}` : content?.outcome.narration,
    ...(content?.outcome.effects.map(({ text }) => `Consequence: ${text}`) ?? []),
    content?.conflict &&
      `Conflict, strongest first: ${content.conflict.parties.map(({ name }) => name).join(', then ')}.`,
  ];
  return {
    lead: `${content?.riders.faction ?? nameOf(view, argument.by)} · ${titleOf(argument)}`,
    result: content?.fate ? FATES[content.fate] : undefined,
    text: content?.text ?? 'Something unseen is afoot.',
    notes: notes.flatMap((note) => note || []),
    hushed: secret,
  };
}

/** A line of the log. News and reports keep their headings and paragraphs. */
function lineOf(view: View, entry: Entry): Item {
  const [{ detail }, hushed] = [entry, isPrivate(entry)];
  if (detail?.type !== 'inject' && detail?.type !== 'report') return { text: entry.text, hushed };
  return {
    lead: detail.type === 'inject' ? `News: ${detail.name}` : 'The turn’s report',
    result: detail.to ? `For ${namesOf(view, detail.to) || 'the referee'} only` : undefined,
    text: '',
    prose: detail.text,
    hushed,
  };
}

/** The cause of a conflict is settled last, but is told before its outcomes. */
export function causesFirst(told: Passage[]): Passage[] {
  const place = ({ argument }: Passage, n: number): number =>
    argument?.kind === 'argument' ? told.findIndex((other) => other.argument?.number === argument.number) - 0.5 : n;
  return told
    .map((passage, n) => ({ passage, place: place(passage, n) }))
    .sort((a, b) => a.place - b.place)
    .map(({ passage }) => passage);
}

/** Each track as each turn opens, which is after that turn's injects, and at the end. */
function plotsOf(frames: Frame[], known: View): Plot[] {
  const starts = Array.from(
    { length: known.turn },
    (_, turn) =>
      frames.findLast(({ view }, n) => view.turn === turn + 1 && (frames[n - 1]?.view.turn ?? 0) <= turn)?.view,
  );
  return known.tracks.map((track) => ({
    ...track,
    values: [...starts, known].map((view) => view?.tracks.find(({ id }) => id === track.id)?.value ?? track.value),
  }));
}

function summaryOf(known: View, plots: Plot[]): Item[] {
  const made = known.arguments.filter(({ kind, content }) => kind === 'argument' && !content?.riders.given);
  const secrets = made.filter(({ secret }) => secret).length;
  const courses = plots.map((plot) => {
    const [first, last] = [plot.values[0], plot.values.at(-1)].map((value) => levelOf(plot, value ?? 0));
    return `${plot.name} ${first === last ? `ended as it began, at ${last}` : `went from ${first} to ${last}`}.`;
  });
  return [
    `${counted(known.turn, 'turn')} and ${counted(made.length, 'argument')}${secrets ? `, ${secrets} of them secret,` : ''} left ${counted(known.facts.length, 'fact')}.`,
    courses.join(' '),
  ].flatMap((text) => (text ? [{ text }] : []));
}

function chaptersOf(frames: Frame[], known: View, aspect?: number): Chapter[] {
  const revisions = revisionsOf(frames.flatMap(({ view }) => (view.ending && !known.ending ? [] : [view])));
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
      items: causesFirst(told).map(({ entry, argument }) =>
        argument ? itemOf(known, argument, revisions.get(argument.id)) : lineOf(known, entry),
      ),
      chart: chart && { ...chart, aspect },
      tracks: view.tracks.map((track) => `${track.name}: ${levelOf(track, track.value)}`),
    };
  });
}

/** `final` is the view after the curtain, and `known` what the viewer knew before it. */
export async function reportOf(frames: Frame[], final: View, known: View, viewpoint: string): Promise<Report> {
  const { ending } = final;
  await symbolsFor(final.characters.map(({ counter }) => counter?.symbol));
  const players = final.players.map(({ id, name, side, faction }): Item => {
    const cast = final.characters.filter(({ controller }) => controller === id).map((character) => character.name);
    const { private_brief } = known.factions.find((each) => each.id === faction) ?? {};
    return {
      lead: [...new Set([name, campName(final, faction), campName(final, side)])].filter(Boolean).join(' · '),
      text: cast.join(', '),
      prose: private_brief ? `**Private brief**\n\n${private_brief}` : undefined,
    };
  });
  const goals = (ending?.score.goals ?? []).map((goal): Item => ({
    lead: worthOf(final, goal),
    result: goal.met ? 'Met' : 'Not met',
    text: goal.text,
    notes: assessmentsOf(final, goal.id),
  }));
  const facts = known.facts.map(({ number, text }): Item => ({ text: `Fact ${number}: ${text}` }));
  const deals = known.deals.map(({ turn, state, text, motives }): Item => ({
    lead: turnName(known, turn),
    result: DEAL_STATES[state],
    text,
    notes: motives.map((motive) => `${nameOf(known, motive.by)}, ${MOTIVES[motive.stance]}: ${motive.text}`),
    hushed: true,
  }));
  // A player's own account does not tell a secret that they never read.
  const moments = turningPoints({ ...known, debrief: final.debrief }).map(({ turn, argument, why }): Item => ({
    ...(argument ? itemOf(known, argument) : { text: why }),
    lead: [turnName(known, turn), argument && nameOf(known, argument.by)].filter(Boolean).join(' · '),
    notes: argument
      ? [...(argument.content?.effects.map(({ text }) => `Effect: ${text}`) ?? []), ...(why ? [why] : [])]
      : [],
  }));
  const plots = plotsOf(frames, known);
  const questions = final.debrief.questions.map((question, n): Item => ({ text: `${n + 1}. ${question}` }));
  const sections = (lists: Record<string, Item[]>): Chapter[] =>
    Object.entries(lists).flatMap(([title, items]) => (items.length > 0 ? [{ title, items }] : []));
  return {
    title: final.title,
    viewpoint,
    outcome: ending?.text ?? '',
    chapters: [
      { title: 'Summary', prose: ending?.verdict ?? undefined, items: summaryOf(known, plots) },
      ...sections({ 'Turning points': moments }),
      ...(plots.length > 0
        ? [{ title: 'The tracks', prose: 'As each turn opened, and at the end.', items: [], plots }]
        : []),
      ...sections({ 'Questions for discussion': questions, 'The goals': goals }),
      ...(final.brief ? [{ title: 'The situation', prose: final.brief, items: [] }] : []),
      ...sections({ 'The players': players }),
      ...chaptersOf(frames, known, await aspectOf(pictureAt(final.picture))),
      ...sections({ 'The deals': deals, 'The facts': facts }),
    ],
  };
}

export function argumentRows(view: View): (string | number)[][] {
  const rows = view.arguments
    .filter(({ content }) => !content?.riders.given)
    .map((argument) => {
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
