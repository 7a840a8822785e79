import { accepted, type Answer } from '../api/answer';
import { settled, type Draft } from '../editor/draft';

/** What a kit is made from: a sound draft, and what the engine says of the rules under its settings. */
export interface Printable {
  draft: Draft;
  reference: unknown;
}

export async function printable(draft: Draft): Promise<Answer<Printable>> {
  const sound = await settled(draft);
  return sound.ok ? accepted({ draft: sound.value.draft, reference: null }) : sound;
}
