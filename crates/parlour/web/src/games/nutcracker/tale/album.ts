/** Every child's stars, as they are kept on the device and in a file. */

/** A child is known by a picture. */
export const FACES = ['clara', 'prince', 'hussar', 'gingerbread', 'mouse', 'king'] as const;
export type Face = (typeof FACES)[number];

/** For each chapter that has been won, by its number: which of its stars have ever been earned, from 1. */
export type Stars = Partial<Record<string, number[]>>;
export type Album = Partial<Record<Face, Stars>>;

const [KIND, FORMAT, CHAPTERS, STARS] = ['nutcracker-story', 1, 10, 3];

/** All that is in either, so that nothing is ever lost. */
export function merged(a: Album, b: Album): Album {
  const album = structuredClone(a);
  for (const face of FACES) {
    for (const [chapter, stars = []] of Object.entries(b[face] ?? {})) {
      const own = (album[face] ??= {});
      own[chapter] = [...new Set([...(own[chapter] ?? []), ...stars])].sort();
    }
  }
  return album;
}

export function starCount(stars: Stars = {}): number {
  return Object.values(stars).flat().length;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isUpTo = (most: number, value: unknown): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= most;

/** Why a value is not an album, unless it is one. */
export function faultIn(album: unknown): string | undefined {
  if (!isRecord(album)) return 'It has no list of children.';
  for (const [face, chapters] of Object.entries(album)) {
    if (!FACES.some((known) => known === face))
      return `“${face}” is not a child’s picture. They are ${FACES.join(', ')}.`;
    if (!isRecord(chapters)) return `“${face}” has no list of chapters.`;
    for (const [chapter, stars] of Object.entries(chapters)) {
      if (!/^[1-9]\d?$/.test(chapter) || Number(chapter) > CHAPTERS) return `There is no chapter “${chapter}”.`;
      if (!Array.isArray(stars) || !stars.every((star) => isUpTo(STARS, star))) {
        return `The stars of chapter ${chapter} must be a list of numbers from 1 to ${STARS}.`;
      }
    }
  }
  return undefined;
}

export function written(album: Album): string {
  return `${JSON.stringify({ kind: KIND, format: FORMAT, children: album })}\n`;
}

/** Reads a file, in UTF-8 or in UTF-16 as Notepad saves it. */
export function read(bytes: Uint8Array): { album: Album } | { fault: string } {
  const encoding =
    bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0xfe || bytes[0] === 0 ? 'utf-16be' : 'utf-8';
  let file: unknown;
  try {
    file = JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch (error) {
    if (bytes.length === 0) return { fault: 'It is empty.' };
    return { fault: `It is not JSON, or part of it is missing: ${(error as SyntaxError).message}` };
  }
  if (!isRecord(file) || file.kind !== KIND)
    return { fault: 'It is not a file of stars. A saved game opens from the home page.' };
  if (typeof file.format === 'number' && file.format > FORMAT)
    return { fault: 'It was saved by a later version of Parlour.' };
  if (file.format !== FORMAT) return { fault: `Its “format” must be the number ${FORMAT}.` };
  const fault = faultIn(file.children);
  return fault ? { fault } : { album: file.children as Album };
}
