/** Names in SVG, which wraps no text of itself. A name is made smaller until it fits, and is never cut. */
import type { Rect } from '../map/layout';
import { html, type Markup } from '../markup/text';

/** A letter's width, as a share of its size. Chinese and Japanese ones are twice as wide. */
const LETTER = 0.53;

function wrap(name: string, letters: number, breaking: boolean): string[] {
  const most = Math.max(1, Math.floor(/[\u2e80-\uffff]/.test(name) ? letters / 2 : letters));
  return name.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S{1,${breaking ? most : ''}}`, 'gu')) ?? [];
}

/** A name in the middle of a box, in type of at most `size`. */
export function lettered(name: string, { x, y, w, h }: Rect, size: number): Markup[] {
  const letters = w / (size * LETTER);
  const lines = wrap(name, letters, size < 7 || /[\u2e80-\uffff]/.test(name));
  const fits = lines.length * size * 1.05 <= h && lines.every((line) => [...line].length <= letters);
  if (!fits && size > 2) return lettered(name, { x, y, w, h }, size * 0.92);
  const baseline = (row: number): string => (y + h / 2 + (row - lines.length / 2 + 0.8) * size * 1.05).toFixed(1);
  return lines.map(
    (line, row) => html`<text x="${x + w / 2}" y="${baseline(row)}" font-size="${size.toFixed(1)}">${line}</text>`,
  );
}
