/** The way into the Lab for a scenario that has no name on the server. */
import { load, save } from '../api/storage';

/** Opens the Lab with a scenario file's text. */
export function studyScenario(text: string): void {
  save('lab-scenario', text, 'session');
  location.hash = '#/lab?offered';
}

export function offeredText(): string | null {
  return load<string | null>('lab-scenario', null, 'session');
}
