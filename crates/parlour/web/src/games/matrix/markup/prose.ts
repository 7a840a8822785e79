/** Simple Markdown in briefs and reports: headings, lists, quotations, bold and italic. All else stays as typed. */
import { Marked, type MarkedToken, type Token } from 'marked';
import { html, markdown, type Markup } from './text';

// Indented text is not code, and a line such as "[1]: a note" is not a definition to be swallowed.
const marked = new Marked({ breaks: true, tokenizer: { code: () => undefined, def: () => undefined } });

/** How one format writes each part. */
interface Writer<T> {
  text(text: string): T;
  join(parts: T[]): T;
  wrap(kind: 'strong' | 'em' | 'paragraph' | 'heading' | 'blockquote', inner: T): T;
  list(items: T[], start?: number): T;
  br: T;
}

function write<T>(tokens: Token[], writer: Writer<T>): T {
  const one = (token: MarkedToken): T => {
    switch (token.type) {
      case 'strong':
      case 'em':
      case 'paragraph':
      case 'heading':
      case 'blockquote':
        return writer.wrap(token.type, write(token.tokens, writer));
      case 'list':
        return writer.list(
          token.items.map((item) => write(item.tokens, writer)),
          token.ordered ? Number(token.start) : undefined,
        );
      case 'text':
        return token.tokens ? write(token.tokens, writer) : writer.text(token.raw);
      case 'escape':
        return writer.text(token.text);
      case 'br':
        return writer.br;
      case 'space':
        return writer.join([]);
      default: {
        const lines = token.raw.trimEnd().split('\n').map(writer.text);
        const typed = writer.join(lines.flatMap((line, n) => (n > 0 ? [writer.br, line] : [line])));
        const block = ['table', 'code', 'hr'].includes(token.type) || (token.type === 'html' && token.block);
        return block ? writer.wrap('paragraph', typed) : typed;
      }
    }
  };
  return writer.join((tokens as MarkedToken[]).map(one));
}

const HTML: Writer<Markup> = {
  text: (text) => html`${text}`,
  join: (parts) => html`${parts}`,
  wrap: (kind, inner) =>
    ({
      strong: html`<strong>${inner}</strong>`,
      em: html`<i>${inner}</i>`,
      paragraph: html`<p>${inner}</p>`,
      heading: html`<p class="heading"><strong>${inner}</strong></p>`,
      blockquote: html`<blockquote>${inner}</blockquote>`,
    })[kind],
  list(items, start) {
    const all = items.map((item) => html`<li>${item}</li>`);
    // prettier-ignore
    return start === undefined ? html`<ul>${all}</ul>` : html`<ol start="${start}">${all}</ol>`;
  },
  br: html`<br />`,
};

const MARKDOWN: Writer<string> = {
  text: (text) => text.replace(/\S(.*\S)?/s, markdown),
  join: (parts) => parts.join(''),
  wrap: (kind, inner) =>
    ({
      strong: `**${inner}**`,
      em: `*${inner}*`,
      paragraph: `${inner}\n\n`,
      heading: `### ${inner}\n\n`,
      blockquote: `${inner.trim().replace(/^/gm, '> ')}\n\n`,
    })[kind],
  list(items, start) {
    const item = (text: string, n: number): string =>
      `${start === undefined ? '-' : `${start + n}.`} ${text.trim().replaceAll('\n', '\n    ')}\n`;
    return `\n${items.map(item).join('')}\n`;
  },
  br: '  \n',
};

const PLAIN: Writer<string> = {
  ...MARKDOWN,
  text: (text) => text,
  wrap: (kind, inner) => (kind === 'strong' || kind === 'em' ? inner : `${inner.trim()}\n\n`),
  br: '\n',
};

export const proseText = (text: string): string =>
  write(marked.lexer(text), PLAIN)
    .replace(/\n{3,}/g, '\n\n')
    .trim();
export const proseHtml = (text: string): Markup => write(marked.lexer(text), HTML);
export const proseMarkdown = (text: string): string => write(marked.lexer(text), MARKDOWN).trim();
