import { expect, test } from 'vitest';
import { merged, read, starCount, written, type Album } from './album';

const album: Album = { clara: { 1: [1, 3], 2: [1] }, king: { 9: [1, 2, 3] } };
const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
const utf16 = (text: string, order: number[]): Uint8Array =>
  Uint8Array.from([...text].flatMap((c) => order.map((shift) => (c.charCodeAt(0) >> shift) & 255)));
const faultOf = (text: string): string | undefined => {
  const result = read(utf8(text));
  return 'fault' in result ? result.fault : undefined;
};

test('stars add up over several games, and none is lost or counted twice', () => {
  const both = merged(album, { clara: { 1: [1, 2], 3: [1] }, mouse: { 1: [1] } });
  expect(both).toEqual({ clara: { 1: [1, 2, 3], 2: [1], 3: [1] }, king: album.king, mouse: { 1: [1] } });
  expect([starCount(album.clara), starCount(both.clara)]).toEqual([3, 5]);
});

test('a file reads the same however an editor has saved it', () => {
  const text = written(album);
  const tidied = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n');
  const marked = `\ufeff${text}`;
  const files = [
    utf8(text),
    utf8(marked),
    utf8(tidied),
    utf16(marked, [0, 8]),
    utf16(marked, [8, 0]),
    utf16(text, [0, 8]),
  ];
  for (const bytes of files) expect(read(bytes)).toEqual({ album });
});

test('a bad file is refused with its cause', () => {
  const text = written(album);
  expect(faultOf('')).toMatch(/empty/);
  expect(faultOf(text.slice(0, -9))).toMatch(/missing/);
  expect(faultOf(text.replace('[1,3]', '[1 3]'))).toMatch(/position \d+/);
  expect(faultOf('{"game":"nutcracker"}')).toMatch(/not a file of stars/);
  expect(faultOf(text.replace('"format":1', '"format":2'))).toMatch(/later version/);
  expect(faultOf(text.replace('"format":1,', ''))).toMatch(/“format” must be the number 1/);
  expect(faultOf(text.replace('king', '__proto__'))).toMatch(/“__proto__” is not a child/);
  expect(faultOf(text.replace('"9"', '"11"'))).toMatch(/no chapter “11”/);
  expect(faultOf(text.replace('[1,3]', '[1,4]'))).toMatch(/chapter 1 must be/);
});
