/** A scenario as plain values, and the server's routes that read, write and check one. */
import { accepted, refused, type Answer } from '../api/answer';
import { call } from '../api/http';
import type { Problem } from '../generated/core';
import type { Draft as Matrix } from '../generated/matrix';
import type { Draft as Battle } from '../generated/nutcracker';
import type { Written } from '../generated/server';

export type MatrixDraft = Matrix & { game: 'matrix' };
export type BattleDraft = Battle & { game: 'nutcracker' };
export type Draft = MatrixDraft | BattleDraft;

export interface Opened {
  draft: Draft;
  left_out: Problem[];
}

/** No file within the server's limit is larger than this in any encoding. */
const FILE_LIMIT = 4 << 20;
const TOO_LARGE = refused({ error: 'A file may hold at most 2 MiB of text.' });

export const writeDraft = (draft: object): Promise<Answer<Written>> => call('drafts/write', { body: draft });

export async function readDraft(file: Blob): Promise<Answer<Opened>> {
  return file.size > FILE_LIMIT ? TOO_LARGE : call('drafts/read', { body: file });
}

/** One of the server's own scenarios. */
export async function readNamed(name: string): Promise<Answer<Opened>> {
  const file = await call<Blob>(`scenarios/${encodeURIComponent(name)}`, { read: 'blob' });
  return file.ok ? readDraft(file.value) : file;
}

/** A draft with every default filled in, or else its problems. */
export async function settled(draft: object): Promise<Answer<Opened>> {
  const written = await writeDraft(draft);
  if (!written.ok) return written;
  const { text, problems } = written.value;
  return problems.length ? refused({ error: problems.map((it) => it.message).join(' ') }) : readDraft(new Blob([text]));
}

export function readBlank(game: Draft['game']): Promise<Answer<Opened>> {
  const floor = `...DD...\n${'........\n'.repeat(3)}..CP....\n...TB...`;
  const fields = game === 'matrix' ? { title: 'My Matrix Game' } : { title: 'My battle', board: floor };
  return settled({ game, format: 1, ...fields });
}

async function payload(list: string | Blob): Promise<Answer<{ text: string } | { file: string }>> {
  if (typeof list === 'string') return accepted({ text: list });
  if (list.size > FILE_LIMIT) return TOO_LARGE;
  const bytes = new Uint8Array(await list.arrayBuffer());
  return accepted({ file: Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('') });
}

/** Adds a cast, from pasted cells or a file, to a draft. */
export async function addCast(draft: Draft, list: string | Blob): Promise<Answer<{ draft: Draft; notes: string[] }>> {
  const sent = await payload(list);
  return sent.ok ? call('drafts/cast', { body: { draft, ...sent.value } }) : sent;
}
