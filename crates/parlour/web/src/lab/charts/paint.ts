/** The charts' colours. Neighbours differ in lightness too, and every figure is also given in words. */
import type { Report } from '../../generated/lab';

const SIDES = ['#3f4668', '#c8463d', '#2c6b52', '#b9791a', '#6b34a0', '#2f78a8'];
export const DRAWN = '#8f8266';

export function sideColour({ sides }: Pick<Report, 'sides'>, id: string | null): string {
  return SIDES[sides.findIndex((side) => side.id === id) % SIDES.length] ?? DRAWN;
}
