import { expect, test } from 'vitest';
import { columnName } from './places';

test('columns go on past z', () => {
  expect([0, 25, 26, 39].map(columnName)).toEqual(['a', 'z', 'aa', 'an']);
});
