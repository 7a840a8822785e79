/** Where everything lies on a map sheet, with nothing drawn yet. */
import type { Point } from '../art/terrain/pen';
import { sceneryOf } from '../art/terrain/places';
import { WAYS } from '../art/terrain/roads';
import { layOut, shifted, type Plan, type Rect, type Size } from './layout';
import { layTrays } from './trays';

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

/** The room for a scenario's own picture of the map. */
export interface Backdrop {
  /** Its width over its height. */
  aspect: number;
  tallest: number;
}

export interface Survey extends Plan {
  picture?: Rect;
  /** Where places lie on the picture. */
  pins: Map<string, Point>;
  /** Whether the cards lie on the picture. If they would hide it, as on a phone, they lie below it. */
  onPicture: boolean;
}

/** The key of the one map that is drawn as a whole. */
export const DRESDEN = 'dresden';
const FRAME = 6;

export const nameWidth = (name: string): number =>
  [...name].reduce((sum, letter) => sum + (letter >= '\u2e80' ? 16 : 12), 30);

/** Places in rows, from north-west to south-east where they give a position. */
function inRows(drawn: boolean, locales: Locale[], width: number, card: Size): Plan {
  const rank = ({ art, position }: Locale): number => {
    if (drawn) return art === 'prussia' ? 0 : 1;
    return position ? Math.round(position[1] / 25) * 101 + position[0] : 0;
  };
  const sites = [...locales]
    .sort((a, b) => rank(a) - rank(b))
    .map((locale) => ({ ...locale, insets: sceneryOf(locale.art).insets }));
  return layOut(sites, { width, card, stacked: drawn, ...(drawn ? { margin: FRAME, gap: -3 } : WAYS) });
}

export function survey(art: string | null, locales: Locale[], width: number, card: Size, backdrop?: Backdrop): Survey {
  if (!backdrop) return { ...inRows(art === DRESDEN, locales, width, card), pins: new Map(), onPicture: false };

  const h = Math.floor(Math.min((width - 2 * FRAME) / backdrop.aspect, backdrop.tallest - 2 * FRAME));
  const picture = { x: (width - h * backdrop.aspect) / 2, y: FRAME, w: h * backdrop.aspect, h };
  const pins = new Map(
    locales.flatMap(({ id, position }): [string, Point][] =>
      position ? [[id, [picture.x + (picture.w * position[0]) / 100, FRAME + (h * position[1]) / 100]]] : [],
    ),
  );
  const places = locales.map((locale) => ({
    ...locale,
    pin: pins.get(locale.id),
    least: Math.min(230, nameWidth(locale.name)),
  }));
  const height = h + 2 * FRAME;
  const trays = layTrays(places, { w: width, h: height }, card);
  if (trays) return { width, height, plots: trays, picture, pins, onPicture: true };

  const below = inRows(false, locales, width, card);
  return { width, height: h + below.height, plots: shifted(below.plots, 0, h), picture, pins, onPicture: false };
}
