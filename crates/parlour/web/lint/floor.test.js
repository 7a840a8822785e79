import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function faults(filePath, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath: `src/${filePath}` });
  return messages.filter(({ ruleId, fatal }) => fatal || ruleId.startsWith('floor/')).map(({ message }) => message);
}

test.each([
  ['a.ts', 'AbortSignal.timeout(5);', 'AbortSignal.timeout'],
  ['a.ts', 'list.toSorted();', 'toSorted()'],
  ['a.ts', 'form?.requestSubmit();', 'requestSubmit()'],
  ['a.ts', 'Object.groupBy(list, f);', 'Object.groupBy'],
  ['a.ts', 'navigator.wakeLock.request();', 'navigator.wakeLock'],
  ['a.ts', 'new CompressionStream("gzip");', 'CompressionStream'],
  ['a.ts', 'requestIdleCallback(f);', 'requestIdleCallback'],
  ['a.ts', '/(?<=a)b/.test(text);', 'lookbehind in regular expressions'],
  ['a.ts', 'new RegExp(`(?<!${a})b`);', 'lookbehind in regular expressions'],
  ['a.ts', '/a/v.test(text);', '`v` flag'],
  ['A.svelte', '{#each list.toReversed() as a (a)}{a}{/each}', 'toReversed()'],
  ['A.svelte', '<div popover>a</div>', '`popover` attribute'],
  ['A.svelte', '<p>a</p>\n<style>p { field-sizing: content }</style>', 'field-sizing'],
  ['A.svelte', '<search>a</search>', '<search>'],
  ['A.svelte', '<p style:--size="{a}cqw">a</p>', '`cqw` unit'],
  ['A.svelte', '<p style="top: {a}px; overflow: clip">a</p>', 'overflow: clip'],
  ['a.css', '@container (width > 1px) { p { top: 0 } }', '@container'],
  ['a.css', '@media (width < 1px) { p { top: 0 } }', '< or > in @media'],
  ['a.css', 'p { --size: min(5cqw, 2px) }', '`cqw` unit'],
  ['a.css', 'p { color: color-mix(in srgb, red, blue) }', 'color-mix()'],
  ['a.css', 'p { grid-template-columns: subgrid }', 'grid-template-columns: subgrid'],
  ['a.css', 'input:user-invalid { top: 0 }', ':user-invalid'],
])('%s: %s is refused', async (file, text, name) => {
  expect(await faults(file, text)).toEqual([`Safari 15.4 has no ${name}.`]);
});

test.each([
  ['a.ts', 'list.findLast(f).at(-1); structuredClone(list); /(?<name>a)(?=b)/su.test(text);'],
  ['a.ts', 'const requestIdleCallback = f; requestIdleCallback();'],
  ['a.ts', 'navigator.wakeLock?.request(); input.showPicker?.();'],
  ['a.css', 'p:has(b) { height: 100dvh; user-select: none }'],
  ['a.css', '@supports (field-sizing: content) { p { field-sizing: content } }'],
])('%s: %s is allowed', async (file, text) => {
  expect(await faults(file, text)).toEqual([]);
});
