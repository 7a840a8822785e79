import { expect, test } from 'vitest';
import { renderRulebook } from './markdown';

test('a rule is anchored by its number, and chapters are listed', () => {
  const { html, chapters } = renderRulebook('# Title\n## The fight\n### N25 Dice\nText.\n### M10b Stand-ins');
  expect([...html.matchAll(/id="(.+?)"/g)].map((match) => match[1])).toEqual([
    'rule-the-fight',
    'rule-N25',
    'rule-M10b',
  ]);
  expect(chapters).toEqual([{ id: 'rule-the-fight', title: 'The fight' }]);
  expect(html).not.toContain('Title');
});

test('HTML, links and pictures become words', () => {
  const { html } = renderRulebook('<script>x()</script>\n\nSee <b>[this](javascript:x())</b> ![a cat](cat.png)');
  expect(html).not.toMatch(/<(script|b|a|img)\b/);
  expect(html).toMatch(/this.*a cat/);
});
