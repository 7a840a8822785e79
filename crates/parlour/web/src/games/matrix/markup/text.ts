/** What people typed stays text. Every string in an export goes through one of these. */

/** HTML that is known to be safe. Only this file makes it. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };
type Part = Markup | string | number | false | null | undefined | Part[];

function write(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(write).join('');
  if (part === false || part === null || part === undefined) return '';
  return String(part).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A template whose values are escaped unless they are themselves `html`. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((text, index) => text + write(parts[index])).join(''));
}

/** Markup that a library drew, with nothing typed in it. */
export const trusted = (source: string): Markup => new Markup(source);

/** One line of Markdown that shows `text` as typed: no markup, link, table cell or list comes of it. */
export function markdown(text: string): string {
  return text
    .trim()
    .replace(/\s*[\r\n]\s*/g, ' ')
    .replace(/[\\`*_[\]<>#|~&!$@]|:(?=\/)|^[-+=]/g, '\\$&')
    .replace(/(www(?=\.)|^\d+(?=[.)]))/gi, '$1\\');
}
