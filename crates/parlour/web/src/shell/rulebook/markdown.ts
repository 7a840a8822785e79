import { Marked } from 'marked';

export interface Chapter {
  id: string;
  title: string;
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The anchor of a rule, such as `N25`, or of any other heading. */
export function anchor(heading: string): string {
  const rule = /^[A-Z]\d+[a-z]?\b/.exec(heading)?.[0];
  return `rule-${rule ?? heading.toLowerCase().replace(/\W+/g, '-')}`;
}

/** A rulebook as HTML, less its title. Raw HTML stays text, and links become their words: they lead into the docs. */
export function renderRulebook(markdown: string): { html: string; chapters: Chapter[] } {
  const chapters: Chapter[] = [];
  const marked = new Marked({
    renderer: {
      html: ({ text }) => escaped(text),
      image: ({ text }) => escaped(text),
      link({ tokens }) {
        return this.parser.parseInline(tokens);
      },
      heading({ text, tokens, depth }) {
        if (depth === 1) return '';
        const id = anchor(text);
        if (depth === 2) chapters.push({ id, title: text });
        const words = this.parser.parseInline(tokens).replace(/^[A-Z]\d+[a-z]?\b/, '<span class="number">$&</span>');
        return `<h${depth + 1} id="${id}" tabindex="-1">${words}</h${depth + 1}>`;
      },
    },
  });
  return { html: marked.parse(markdown, { async: false }), chapters };
}
