/** Where everything lies on a map sheet, with nothing drawn yet. */
import type { Point } from '../art/terrain/pen';
import { sceneryOf } from '../art/terrain/places';
import { WAYS } from '../art/terrain/roads';
import { layOut, type Plan, type Size } from './layout';

export interface Locale {
  id: string;
  name: string;
  art: string | null;
  parent: string | null;
  links: string[];
  /** From 0 to 100 across and down. */
  position?: Point | null;
  cards: number;
}

/** The key of the one map that is drawn as a whole. */
export const DRESDEN = 'dresden';
const FRAME = 6;

export const nameWidth = (name: string): number =>
  [...name].reduce((sum, letter) => sum + (letter >= '\u2e80' ? 16 : 12), 30);

/** Places in rows, from north-west to south-east where they give a position. */
export function survey(art: string | null, locales: Locale[], width: number, card: Size): Plan {
  const drawn = art === DRESDEN;
  const rank = ({ art, position }: Locale): number => {
    if (drawn) return art === 'prussia' ? 0 : 1;
    return position ? Math.round(position[1] / 25) * 101 + position[0] : 0;
  };
  const sites = [...locales]
    .sort((a, b) => rank(a) - rank(b))
    .map((locale) => ({ ...locale, insets: sceneryOf(locale.art).insets }));
  return layOut(sites, { width, card, stacked: drawn, ...(drawn ? { margin: FRAME, gap: -3 } : WAYS) });
}
