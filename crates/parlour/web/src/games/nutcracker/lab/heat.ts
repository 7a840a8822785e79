/** The heat map's colours. */

const HEAT = ['#fffcf3', '#f6dc96', '#e59a3f', '#b5392f', '#4a1119'];

/** The colour of a heat from 0 to 1. */
export function heatColour(heat: number): string {
  const place = heat * (HEAT.length - 1);
  const below = Math.min(Math.floor(place), HEAT.length - 2);
  const channel = (colour: string, n: number): number => parseInt(colour.slice(1 + 2 * n, 3 + 2 * n), 16);
  const mixed = [0, 1, 2].map((n) => {
    const [from, to] = [channel(HEAT[below], n), channel(HEAT[below + 1], n)];
    return Math.round(from + (to - from) * (place - below));
  });
  return `rgb(${mixed.join(' ')})`;
}

export const HEAT_STOPS = HEAT.join(', ');
