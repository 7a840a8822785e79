import { expect, test } from 'vitest';
import { patched } from './patch';

test('a patch applies in order, leaves the document before as it was, and shares what has not changed', () => {
  const before = { list: [{ n: 0 }, { n: 1 }, { n: 2 }], 'a/b~': { gone: 1 }, same: {} };
  const kept = structuredClone(before);
  const after = patched(before, [
    { op: 'remove', path: '/list/0' },
    { op: 'add', path: '/list/1', value: { n: null } },
    { op: 'replace', path: '/list/2/n', value: [7] },
    { op: 'add', path: '/list/3', value: [] },
    { op: 'remove', path: '/a~1b~0/gone' },
    { op: 'add', path: '/a~1b~0/come', value: 2 },
  ]);
  expect(after).toStrictEqual({ list: [{ n: 1 }, { n: null }, { n: [7] }, []], 'a/b~': { come: 2 }, same: {} });
  expect(before).toEqual(kept);
  expect(after.same).toBe(before.same);
  expect(after.list[0]).toBe(before.list[1]);
});
