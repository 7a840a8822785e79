import type { Lesson } from '../entry';

export const LESSON: Lesson = {
  scenario: 'nutcracker',
  settings: { turn_limit: 8 },
  opponent: 'mice',
  level: 'gentle',
};
