import { expect, test } from 'vitest';
import { SYMBOLS } from '../../../../generated/symbols';
import ms from './symbols';

test('every symbol that has a name can be drawn, and so can a code in numbers', () => {
  const codes = [...SYMBOLS.values(), '10031000001211000000'];
  expect(codes.filter((code) => !new ms.Symbol(code).isValid())).toEqual([]);
  expect(new ms.Symbol('SFGPUQQQ-------').isValid()).toBe(false);
});
