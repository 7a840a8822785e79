import { expect, test } from 'vitest';
import { movedCaret } from './caret';

test.each([
  ['Hans ru|', 'Hans ru| and hides'],
  ['Hans ru|', 'Old Hans ru|'],
  ['Hans ru| off', 'Old Hans ru| off today'],
  ['The old, old stable boy Hans ru| off', 'stable boy Hans ru| off'],
])('the cursor in “%s” stays by its word in “%s”', (before, after) => {
  const plain = (text) => text.replace('|', '');
  expect(movedCaret(plain(before), plain(after), before.indexOf('|'))).toBe(after.indexOf('|'));
});
