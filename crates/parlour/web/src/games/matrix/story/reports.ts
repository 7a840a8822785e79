import type { View, Who } from '../../../generated/matrix';
import { proseText } from '../markup/prose';
import { namesOf, turnName } from '../words';

export interface Part {
  text: string;
  to: Who[] | null;
}

/** A report as plain text, with no marks that a chat or an email would show or act on. */
export function reportText(view: View, turn: number, parts: Part[]): string {
  const heading = `${view.title}: ${turnName(view, turn)}`;
  const paragraphs = parts.map(({ text, to }) =>
    to ? `For ${namesOf(view, to)} only: ${proseText(text)}` : proseText(text),
  );
  return [heading, ...paragraphs]
    .map((text) => text.trim())
    .filter(Boolean)
    .join('\n\n');
}
