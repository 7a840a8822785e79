/** Reads one viewer's replay into a report, and their arguments into a table. */
import type { LogEntry, Page } from '../../../generated/core';
import type { Detail, View } from '../../../generated/matrix';
import { chartOf } from '../board/chart';
import { isPrivate } from '../story/entries';
import { FATES, campName, nameOf, percent } from '../words';
import type { Chapter, Report } from './report';

export type Frame = Pick<Page<View, LogEntry<Detail>>, 'view' | 'log'>;

/** The last frame shows everyone the truth, so a player's own account stops at the one before it. */
export const lastKnown = (frames: Frame[], truth: boolean): View | undefined =>
  frames.findLast(({ view }) => truth || !view.ending)?.view;

function chaptersOf(frames: Frame[], last: View): Chapter[] {
  const chapters: Chapter[] = [];
  let [title, lines]: [string, string[]] = ['The opening', []];
  const close = (view: View): void => {
    chapters.push({
      title,
      lines,
      chart: chartOf(view),
      tracks: view.tracks.map(({ name, value }) => `${name}: ${value}`),
    });
  };
  for (const { view, log } of frames) {
    for (const entry of log) {
      if (entry.detail?.type === 'turn') {
        close(view);
        [title, lines] = [`Turn ${entry.detail.turn}`, []];
      } else if (entry.text) lines.push(isPrivate(entry) ? `(Unseen) ${entry.text}` : entry.text);
    }
  }
  close(last);
  return chapters;
}

/** `final` is the view after the curtain, and `known` what the viewer knew before it. */
export function reportOf(frames: Frame[], final: View, known: View, viewpoint: string): Report {
  const { ending } = final;
  const lists = [
    { title: 'The situation', items: final.brief.split(/\n\s*\n/) },
    {
      title: 'The players',
      items: final.players.map(({ id, name, side, faction }) => {
        const cast = final.characters.filter(({ controller }) => controller === id).map((character) => character.name);
        return [name, campName(final, faction), campName(final, side), cast.join(', ')].filter(Boolean).join(' · ');
      }),
    },
    {
      title: 'The goals',
      items: (ending?.score.goals ?? []).map(
        ({ text, met, owner }) => `${met ? 'Met' : 'Not met'} (${campName(final, owner)}): ${text}`,
      ),
    },
    { title: 'The facts', items: known.facts.map(({ number, text }) => `Fact ${number}: ${text}`) },
  ];
  return {
    title: final.title,
    viewpoint,
    outcome: [ending?.text, ending?.verdict].filter(Boolean).join(' '),
    lists: lists.filter(({ items }) => items.some(Boolean)),
    chapters: chaptersOf(frames, known),
  };
}

export function argumentRows(view: View): (string | number)[][] {
  const rows = view.arguments.map(({ id, turn, by, kind, secret, seen_faces, content }) => {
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
      (content?.rolls.map(({ faces }) => faces) ?? [seen_faces]).map((faces) => faces.join(' ')).join('; '),
      content?.fate ? FATES[content.fate] : '',
      content?.note ?? '',
    ];
  });
  const heads =
    'Argument,Turn,Player,Kind,Secret,Text,Reasons,Facts cited,Effects,Pros,Cons,Rating,Chance,Dice,Result,Note';
  return [heads.split(','), ...rows];
}
