/** A scenario as plain values, and the server's routes that read, write and check one. */
import { accepted, refused, type Answer } from '../api/answer';
import { call } from '../api/http';
import type { Draft } from '../games/entry';
import type { Problem } from '../generated/core';
import type { Written } from '../generated/server';

export type { Draft };

export interface Opened {
  draft: Draft;
  left_out: Problem[];
}

/** The server's limit for a file with its pictures. Its text alone is under this in any encoding. */
export const FILE_LIMIT = 8 << 20;
export const TOO_LARGE = refused({ error: 'A file may hold at most 2 MiB of text, and 8 MiB with its pictures.' });

export const writeDraft = (draft: object): Promise<Answer<Written>> => call('drafts/write', { body: draft });

export async function readDraft(file: Blob): Promise<Answer<Opened>> {
  return file.size > FILE_LIMIT ? TOO_LARGE : call('drafts/read', { body: file });
}

/** One of the server's own scenarios. */
export async function readNamed(name: string): Promise<Answer<Opened>> {
  const file = await call<Blob>(`scenarios/${encodeURIComponent(name)}`, { read: 'blob' });
  return file.ok ? readDraft(file.value) : file;
}

/** A draft with every default filled in and its file's text, or else its problems. */
export async function settled(draft: object): Promise<Answer<Opened & { text: string }>> {
  const written = await writeDraft(draft);
  if (!written.ok) return written;
  const { text, problems } = written.value;
  if (problems.length) return refused({ error: problems.map((it) => it.message).join(' ') });
  const read = await readDraft(new Blob([text]));
  return read.ok ? accepted({ ...read.value, text }) : read;
}
