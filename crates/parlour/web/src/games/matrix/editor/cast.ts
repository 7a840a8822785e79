import { accepted, type Answer } from '../../../api/answer';
import { call } from '../../../api/http';
import { FILE_LIMIT, TOO_LARGE } from '../../../editor/draft';
import type { MatrixDraft } from '../draft';

async function payload(list: string | Blob): Promise<Answer<{ text: string } | { file: string }>> {
  if (typeof list === 'string') return accepted({ text: list });
  if (list.size > FILE_LIMIT) return TOO_LARGE;
  const bytes = new Uint8Array(await list.arrayBuffer());
  return accepted({ file: Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('') });
}

/** Adds a cast, from pasted cells or a file, to a draft. */
export async function addCast(
  draft: MatrixDraft,
  list: string | Blob,
): Promise<Answer<{ draft: MatrixDraft; notes: string[] }>> {
  const sent = await payload(list);
  return sent.ok ? call('drafts/cast', { body: { draft, ...sent.value } }) : sent;
}
