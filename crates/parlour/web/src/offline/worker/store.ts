/**
 * The host's store, in IndexedDB. Each tab has a host of its own, so a write says how many steps it follows, and is
 * refused inside its transaction if another tab got there first.
 */
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';

interface Pass {
  hash: string;
  holder: 'host' | 'watcher' | number;
}

interface NewTable {
  id: string;
  game: string;
  title: string;
  created: number;
}

interface Table extends NewTable {
  steps: number;
  passes: Pass[];
  documents?: Record<string, string>;
  /** When it next needs attention with nobody at it. */
  wake?: number;
}

/** What one commit adds to a table. */
interface Entry {
  total: number;
  steps: string[];
  snapshot: string | null;
  revoked: Pass['holder'] | null;
  passes: Pass[];
  documents: [name: string, body: string][];
  /** Absent if it has not changed. */
  wake?: number | null;
}

/** The rest are keyed by a table's number, which is never used twice. */
interface Schema extends DBSchema {
  tables: { key: number; value: Table; indexes: { id: string; wake: number } };
  origins: { key: number; value: unknown };
  snapshots: { key: number; value: [steps: number, snapshot: string] };
  steps: { key: [table: number, step: number]; value: string };
}

const STORES = ['tables', 'origins', 'snapshots', 'steps'] as const;
type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** Storage works, but there is no such table, or it has moved on. */
export class Declined extends Error {
  constructor(
    readonly why: 'missing' | 'overtaken',
    readonly table?: string,
  ) {
    super(why);
  }
}

function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Declined('missing');
  return value;
}

function stepsFrom(table: number, first: number): IDBKeyRange {
  return IDBKeyRange.bound([table, first], [table, Infinity]);
}

async function add(writing: Writing, number: number, table: Table, entry: Entry): Promise<void> {
  if (table.steps + entry.steps.length !== entry.total) throw new Declined('overtaken', table.id);
  const passes = [...table.passes.filter(({ holder }) => holder !== entry.revoked), ...entry.passes];
  const documents = { ...table.documents, ...Object.fromEntries(entry.documents) };
  const wake = entry.wake === undefined ? table.wake : (entry.wake ?? undefined);
  await Promise.all([
    writing.objectStore('tables').put({ ...table, steps: entry.total, passes, documents, wake }, number),
    entry.snapshot !== null && writing.objectStore('snapshots').put([entry.total, entry.snapshot], number),
    ...entry.steps.map(async (step, n) => writing.objectStore('steps').add(step, [number, table.steps + n])),
  ]);
}

export class Store {
  private opening?: Promise<IDBPDatabase<Schema>>;

  /** `written` hears the id of each table whose change has been stored. */
  constructor(
    private readonly name: string,
    private readonly written: (id: string) => void,
  ) {}

  /** Lets go of the database. The next use opens it afresh, which also mends a connection that the browser has cut. */
  close(): void {
    this.opening?.then((database) => database.close()).catch(() => {});
    this.opening = undefined;
  }

  private database(): Promise<IDBPDatabase<Schema>> {
    return (this.opening ??= openDB<Schema>(this.name, 1, {
      upgrade(database) {
        const tables = database.createObjectStore('tables', { autoIncrement: true });
        tables.createIndex('id', 'id', { unique: true });
        tables.createIndex('wake', 'wake');
        STORES.slice(1).forEach((name) => database.createObjectStore(name));
      },
      blocking: () => this.close(),
      terminated: () => this.close(),
    }));
  }

  /** Makes a change whole or not at all, and gives its table's number once it is on disk. */
  private async write(change: (writing: Writing) => Promise<[number, Table]>): Promise<number> {
    const writing = (await this.database()).transaction(STORES, 'readwrite', { durability: 'strict' });
    try {
      const [[number, { id }]] = await Promise.all([change(writing), writing.done]);
      this.written(id);
      return number;
    } catch (error) {
      if (writing.error) throw writing.error;
      writing.abort();
      throw error;
    }
  }

  create(made: NewTable, origin: unknown, entry: Entry): Promise<number> {
    return this.write(async (writing) => {
      const table = { ...made, steps: 0, passes: [] };
      const number = await writing.objectStore('tables').add(table);
      await Promise.all([writing.objectStore('origins').add(origin, number), add(writing, number, table, entry)]);
      return [number, table];
    });
  }

  append(number: number, entry: Entry): Promise<number> {
    return this.write(async (writing) => {
      const table = found(await writing.objectStore('tables').get(number));
      await add(writing, number, table, entry);
      return [number, table];
    });
  }

  delete(number: number): Promise<number> {
    return this.write(async (writing) => {
      const table = found(await writing.objectStore('tables').get(number));
      const keyOf = (name: string): IDBKeyRange | number => (name === 'steps' ? stepsFrom(number, 0) : number);
      await Promise.all(STORES.map((name) => writing.objectStore(name).delete(keyOf(name))));
      return [number, table];
    });
  }

  async number(id: string): Promise<number> {
    return found(await (await this.database()).getKeyFromIndex('tables', 'id', id));
  }

  async origin(number: number): Promise<unknown> {
    return found(await (await this.database()).get('origins', number));
  }

  async snapshot(number: number): Promise<[number, string] | null> {
    return (await (await this.database()).get('snapshots', number)) ?? null;
  }

  async steps(number: number, first: number, count?: number): Promise<string[]> {
    return (await this.database()).getAll('steps', stepsFrom(number, first), count);
  }

  async passes(number: number): Promise<Pass[]> {
    return found(await (await this.database()).get('tables', number)).passes;
  }

  async documents(number: number): Promise<Entry['documents']> {
    return Object.entries(found(await (await this.database()).get('tables', number)).documents ?? {});
  }

  async toWake(): Promise<[id: string, number: number, time: number][]> {
    const due: [string, number, number][] = [];
    for await (const cursor of (await this.database()).transaction('tables').store.index('wake')) {
      due.push([cursor.value.id, cursor.primaryKey, cursor.key]);
    }
    return due;
  }

  async count(): Promise<number> {
    return (await this.database()).count('tables');
  }
}
