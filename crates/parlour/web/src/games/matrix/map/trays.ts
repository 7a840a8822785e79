/** Lays places on a scenario's own picture of the map, each as a tray of cards by its pin. */
import type { Point } from '../art/terrain/pen';
import { CARD_GAP, layOut, overlaps, shifted, type Plot, type Rect, type Site, type Size } from './layout';

export interface Pinned extends Omit<Site, 'insets'> {
  /** Where it lies on the sheet, if the scenario says. */
  pin?: Point;
  /** The width that its name needs. */
  least: number;
}

const TRAY = { top: 38, side: 7, bottom: 1 };
/** Any more and too little of the picture shows. */
const MOST_COVERED = 0.5;
const STEP = 10;
const CLEAR = 8;

/** A place with all that lies inside it, as small as its cards allow, at the origin. */
function tray(place: Pinned, places: Pinned[], card: Size): Plot[] {
  const family = (site: Pinned): Pinned[] => [
    site,
    ...places.filter(({ parent }) => parent === site.id).flatMap(family),
  ];
  const widthOf = (site: Pinned): number => {
    const abreast = site.cards <= 3 ? site.cards : Math.ceil(Math.sqrt(2 * site.cards));
    const inner = places.filter(({ parent }) => parent === site.id).map(widthOf);
    return Math.max(site.least, abreast * (card.w + CARD_GAP), ...inner) + 2 * TRAY.side;
  };
  const sites = family(place).map((site) => ({ ...site, insets: TRAY }));
  return layOut(sites, { width: widthOf(place), card, margin: 0, gap: 0, stacked: false, snug: true }).plots;
}

/** Every place within `sheet`, with no tray over another or over a pin; or null if there is not room. */
export function layTrays(places: Pinned[], sheet: Size, card: Size): Plot[] | null {
  const trays = places.filter(({ parent }) => !parent).map((place) => ({ place, plots: tray(place, places, card) }));
  const area = trays.reduce((sum, { plots: [outer] }) => sum + (outer ? outer.w * outer.h : 0), 0);
  if (area > MOST_COVERED * sheet.w * sheet.h) return null;

  const taken = places.flatMap(({ pin }): Rect[] => (pin ? [{ x: pin[0], y: pin[1], w: 1, h: 1 }] : []));
  const laid: Plot[] = [];
  for (const { place, plots } of trays) {
    const { w, h } = plots[0] ?? { w: 0, h: 0 };
    const [px, py] = place.pin ?? [0, sheet.h];
    let best: (Rect & { cost: number }) | undefined;
    for (let y = STEP; y + h + STEP <= sheet.h; y += STEP) {
      for (let x = STEP; x + w + STEP <= sheet.w; x += STEP) {
        // Beside its pin above all, and then with its name under the pin.
        const apart = Math.hypot(Math.max(x - px, 0, px - x - w), Math.max(y - py, 0, py - y - h));
        const cost = 4 * apart + Math.hypot(x + w / 2 - px, y - py);
        if (best && cost >= best.cost) continue;
        const room = { x: x - CLEAR, y: y - CLEAR, w: w + 2 * CLEAR, h: h + 2 * CLEAR };
        if (!taken.some((other) => overlaps(other, room))) best = { x, y, w, h, cost };
      }
    }
    if (!best) return null;
    taken.push(best);
    laid.push(...shifted(plots, best.x, best.y));
  }
  return laid;
}
