/** Terrain that lies flat, and so runs together from square to square. */
import type { TerrainPicture } from '../../../generated/nutcracker';
import type { Cell } from '../board/camera';

export interface Patch {
  corners: 'round' | 'square';
  /** Bands of colour from the edge inward, each with its width in a square of 100. */
  bands: [colour: string, width: number][];
}

// prettier-ignore
export const PATCHES: Partial<Record<TerrainPicture, Patch>> = {
  rug: { corners: 'square', bands: [['#2a1820', 92], ['#e8c15a', 88], ['#23386e', 80], ['#e8c15a', 66], ['#a8323a', 61]] },
  ice: { corners: 'round', bands: [['#5d9cc4', 94], ['#e9f8ff', 89], ['#b6e2f7', 78]] },
  drift: { corners: 'round', bands: [] },
  water: { corners: 'round', bands: [['#23508c', 98], ['#a9dcf5', 93], ['#4b97d8', 84]] },
  bridge: { corners: 'square', bands: [['#2a1820', 98], ['#6b3a1c', 94], ['#c99555', 78]] },
};

/** A path which, stroked thickly and filled, covers `cells` as one shape. */
export function spine(cells: Cell[]): string {
  const all = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  const parts = cells.map(({ x, y }) => {
    const [right, below, beyond] = [`${x + 1} ${y}`, `${x} ${y + 1}`, `${x + 1} ${y + 1}`].map((key) => all.has(key));
    const middle = `M${x * 100 + 50} ${y * 100 + 50}`;
    if (right && below && beyond) return `${middle}h100v100h-100z`;
    return `${middle}h${right ? 100 : 0.01}${below ? `${middle}v100` : ''}`;
  });
  return parts.join('');
}
