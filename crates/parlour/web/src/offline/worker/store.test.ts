import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { Store } from './store';

/** The layout that browsers hold. It never changes; the texts within it are those of `tests/frozen/2`. */
test('a game that the second release stored is found whole, and is added to', async () => {
  const origin = { format: 2, scenario: 'game = "matrix"', options: '{}', setup: '{}' };
  const passes = [
    { hash: 'aa', holder: 0 },
    { hash: 'bb', holder: 'host' },
    { hash: 'cc', holder: 'watcher' },
  ];
  const table = { id: '9f', game: 'matrix', title: 'T', created: 1, steps: 2, passes, documents: { roster: '{}' } };
  const stored = await openDB('released', 1, {
    upgrade(database) {
      const tables = database.createObjectStore('tables', { autoIncrement: true });
      tables.createIndex('id', 'id', { unique: true });
      tables.createIndex('wake', 'wake');
      void tables.add({ ...table, wake: 5 });
      void database.createObjectStore('origins').add(origin, 1);
      void database.createObjectStore('snapshots').add([1, 'snapshot'], 1);
      const steps = database.createObjectStore('steps');
      ['first', 'second'].forEach((step, n) => void steps.add(step, [1, n]));
    },
  });
  stored.close();

  const store = new Store('released', () => {});
  const number = await store.number('9f');
  await store.append(number, { total: 3, steps: ['third'], snapshot: null, revoked: null, passes: [], documents: [] });
  expect(await store.origin(number)).toEqual(origin);
  expect(await store.snapshot(number)).toEqual([1, 'snapshot']);
  expect(await store.steps(number, 0)).toEqual(['first', 'second', 'third']);
  expect(await store.passes(number)).toEqual(passes);
  expect(await store.documents(number)).toEqual([['roster', '{}']]);
  expect(await store.toWake()).toEqual([['9f', number, 5]]);
});
