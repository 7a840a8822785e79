import { accepted, type Answer } from '../../../api/answer';
import { call } from '../../../api/http';
import { FILE_LIMIT, TOO_LARGE } from '../../../editor/draft';
import type { Imported } from '../../../generated/server';
import type { MatrixDraft } from '../draft';

export type Cast = Imported & { draft: MatrixDraft };

/** The encodings in which spreadsheets save text, by the names that their users know. */
export const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  macintosh: 'Western, from a Mac',
  'x-mac-cyrillic': 'Cyrillic, from a Mac',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  gbk: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  'euc-kr': 'Korean',
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
};

async function payload(list: string | Blob): Promise<Answer<{ text: string } | { file: string }>> {
  if (typeof list === 'string') return accepted({ text: list });
  if (list.size > FILE_LIMIT) return TOO_LARGE;
  const bytes = new Uint8Array(await list.arrayBuffer());
  return accepted({ file: Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('') });
}

/** A draft as it would be with a cast added, from pasted cells or a file. */
export async function withCast(draft: MatrixDraft, list: string | Blob, encoding?: string): Promise<Answer<Cast>> {
  const sent = await payload(list);
  return sent.ok ? call('drafts/cast', { body: { draft, encoding, ...sent.value } }) : sent;
}
