import { marked } from 'marked';
import { expect, test } from 'vitest';
import { csv } from '../../../ui/csv';
import { html, markdown } from './text';

test('values in HTML are escaped, and nested templates are not', () => {
  const typed = `"><b onclick='x'>&`;
  expect(html`<p title="${typed}">${[html`<i>${typed}</i>`, false, 0]}</p>`.source).toMatch(
    /^<p title="[^"<>']*"><i>[^"<>']*<\/i>0<\/p>$/,
  );
});

test.each([
  '**bold** _and_ `code` ~~gone~~',
  '# A heading',
  '- a list',
  '12. a numbered list',
  '> a quote',
  '[a link](other.html) ![a picture](other.png)',
  '<b>a tag</b> &amp; an entity',
  'http://localhost/ www.example.test someone@example.test',
  'a | b \\ c',
  '---',
])('Markdown shows %s as typed', (typed) => {
  const shown = marked
    .parse(markdown(typed), { async: false })
    .trim()
    .replace(/^<p>|<\/p>$/g, '');
  expect(shown).not.toContain('<');
  expect(shown.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&')).toBe(typed);
});

test('a line break cannot start a new Markdown block', () => {
  expect(markdown('one\n\n    two\r- three')).toBe('one two - three');
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', '  =1', '\n=1', '＝1'])(
  'the cell %j is no formula',
  (typed) => {
    expect(csv([[typed]])).toBe(`\ufeff"'${typed}"\r\n`);
  },
);

test('quotes, commas and line breaks stay inside their cell, and numbers stay numbers', () => {
  expect(csv([['a "b",=c\nd', -1], ['e']])).toBe('\ufeff"a ""b"",=c\nd","-1"\r\n"e"\r\n');
});
