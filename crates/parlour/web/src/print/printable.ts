import { accepted, type Answer } from '../api/answer';
import { call } from '../api/http';
import { settled, type Draft } from '../editor/draft';

/** What a kit is made from: a sound draft, and what the engine says of the rules under its settings. */
export interface Printable {
  draft: Draft;
  reference: unknown;
}

export async function printable(draft: Draft): Promise<Answer<Printable>> {
  const sound = await settled(draft);
  if (!sound.ok) return sound;
  const reference = await call<unknown>('drafts/reference', { body: sound.value.draft });
  return reference.ok ? accepted({ draft: sound.value.draft, reference: reference.value }) : reference;
}
