import { marked } from 'marked';
import { expect, test } from 'vitest';
import { proseHtml, proseMarkdown, proseText } from './prose';

const tags = (page: string) => [...new Set([...page.matchAll(/<([a-z]\w*)/g)].map(([, tag]) => tag))].sort();

test('headings, lists, bold and italic are kept, and so are line breaks', () => {
  const text = '## Aims\n\nHold **the port**\nand *wait*.\n\n- one\n- two\n\n3. three';
  expect(proseHtml(text).source).toBe(
    '<p class="heading"><strong>Aims</strong></p><p>Hold <strong>the port</strong><br />and <i>wait</i>.</p>' +
      '<ul><li>one</li><li>two</li></ul><ol start="3"><li>three</li></ol>',
  );
  expect(proseHtml(proseMarkdown(text)).source).toBe(proseHtml(text).source);
});

test.each([
  '<script>alert(1)</script>',
  'a <img src=x onerror=alert(1)> b',
  '[here](javascript:alert(1))',
  '![picture](other.png)',
  '[1]: other.html',
  '    indented &amp; so',
  '| a | b |\n|---|---|\n| <b> | c |',
])('%j stays as typed', (typed) => {
  const pages = [proseHtml(typed).source, marked.parse(proseMarkdown(typed), { async: false })];
  for (const page of pages) expect(tags(page).filter((tag) => tag !== 'br')).toEqual(['p']);
  const shown = pages[0]?.replaceAll('<br />', '\n').replace(/<\/?p>/g, '');
  expect(shown?.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)).trim()).toBe(typed.trim());
});

test('text for a chat or an email has no marks, and keeps its lists', () => {
  const typed = '## Week 2\n\nThe **bridge** is *shut*.\nR&D <b> goes on.\n\n- Gas\n- Flour\n\nThat is all.';
  expect(proseText(typed)).toBe('Week 2\n\nThe bridge is shut.\nR&D <b> goes on.\n\n- Gas\n- Flour\n\nThat is all.');
});
