/** What the Lab opens with: the scenario that its address names, or else the tab's last study. */
import { accepted, refused, type Answer } from '../api/answer';
import { call } from '../api/http';
import { describe, listScenarios } from '../api/lobby';
import { transport } from '../api/transport';
import { readSettings } from '../shell/new/settings';
import type { Route } from '../shell/route';
import { Design, type Subject } from './form/design.svelte';
import { offeredText } from './link';
import { lastStudy, Study } from './study.svelte';

export interface Opening {
  subjects: Subject[];
  design: Design;
  study: Study | null;
}

export async function open({ path: [name], query }: Route): Promise<Answer<Opening>> {
  const settings = readSettings(query.get('settings'));
  if (!settings) return refused({ error: 'The settings in this link are not a JSON object.' });
  const listed = await listScenarios();
  if (!listed.ok) return listed;
  const subjects: Subject[] = listed.value.map((entry) => ({ source: { scenario: entry.name }, entry }));

  const last = name || query.has('offered') || query.has('settings') ? null : lastStudy();
  const text = query.has('offered') ? offeredText() : last?.asked.text;
  if (text) {
    const described = await describe({ text });
    if (!described.ok) return described;
    subjects.unshift({ source: { text }, entry: described.value });
  }

  const wanted = name ?? last?.asked.scenario;
  const subject = subjects.find(({ source }) => source.scenario === wanted);
  if (name && !subject) return refused({ error: `There is no scenario called “${name}”.` });
  const resumed = subject && last;
  const design = new Design(subject ?? subjects[0], resumed?.asked ?? { settings });
  // In the offline edition a study goes with its worker when the page is reloaded, and only its design is left.
  const followed = resumed && (!transport.onDevice || (await call(`studies/${resumed.id}`)).ok);
  return accepted({ subjects, design, study: followed ? new Study(resumed.id, resumed.asked, resumed.variant) : null });
}
