/** Tables that need no form. Each resolves with the new table's address, or with nothing if its game offers none. */
import type { Answer } from '../../api/answer';
import { describe, listScenarios } from '../../api/lobby';
import { games } from '../../games';
import { chairsFor, type Casting } from './seating';
import { startTable } from './start';

/** With no `game`, the first on the home page. */
export async function startLesson(game?: string): Promise<Answer<string> | undefined> {
  if (!game) {
    const listed = await listScenarios();
    return listed.ok ? startLesson(listed.value[0].game) : listed;
  }
  const lesson = games.get(game)?.lesson;
  if (!lesson) return undefined;
  const { scenario, file, settings, opponent, level } = lesson;
  const source = file ? { text: (await file()).default } : { scenario };
  const described = await describe(source);
  if (!described.ok) return described;
  const { roles } = described.value;
  const casting = roles.map(({ seat, referee }): Casting =>
    referee || seat === opponent ? `computer:${level}` : 'me',
  );
  return startTable({ ...source, settings }, chairsFor(roles, casting), true);
}

/** I take the first player's seat, and the computer all the rest. */
export async function startAlone(scenario: string, wanted: string | null): Promise<Answer<string> | undefined> {
  const usual = await describe({ scenario });
  if (!usual.ok) return usual;
  const { game, about } = usual.value;
  const alone = games.get(game)?.alone;
  if (!alone) return undefined;
  const source = { scenario, players: alone.names[scenario] };
  const described = source.players ? await describe(source) : usual;
  if (!described.ok) return described;
  const { roles } = described.value;
  const level = about.levels.find(({ value }) => value === wanted) ?? about.levels[0];
  const mine = roles.find(({ referee }) => !referee)?.seat;
  const casting = roles.map(({ seat }): Casting => (seat === mine ? 'me' : `computer:${level.value}`));
  return startTable(source, chairsFor(roles, casting));
}
