/** Fits nested places and their cards to a width. Places grow downwards, so no card ever covers another. */

export interface Size {
  w: number;
  h: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

export interface Insets {
  top: number;
  side: number;
  bottom: number;
}

export interface Site {
  id: string;
  parent: string | null;
  /** How many cards lie here. */
  cards: number;
  /** Room kept for the place's name and scenery. */
  insets: Insets;
}

export interface Plot extends Rect {
  id: string;
  depth: number;
  /** Where each of its cards lies. */
  slots: Rect[];
}

export interface Plan {
  width: number;
  height: number;
  /** Every place, each before those inside it. */
  plots: Plot[];
}

export interface Options {
  width: number;
  card: Size;
  /** Space round the outermost places, and between them. */
  margin: number;
  gap: number;
  /** Whether the outermost places lie north to south, each the full width. */
  stacked: boolean;
}

const CARD_GAP = 6;
const INNER_GAP = 8;
/** A place shares a row only if it can still hold this many cards abreast. */
const ABREAST = 3;

interface Block {
  h: number;
  plots: Plot[];
}

export function layOut(sites: Site[], { width, card, margin, gap, stacked }: Options): Plan {
  const [stepX, stepY] = [card.w + CARD_GAP, card.h + CARD_GAP];
  const inside = (id: string | null): Site[] => sites.filter((site) => site.parent === id);

  function deal(count: number, x: number, y: number, w: number): { h: number; slots: Rect[] } {
    const rows = Math.ceil(count / Math.max(1, Math.floor((w + CARD_GAP) / stepX)));
    const columns = Math.ceil(count / rows);
    const slots = Array.from({ length: count }, (_, index): Rect => {
      const row = Math.floor(index / columns);
      const left = x + (w + CARD_GAP - Math.min(columns, count - row * columns) * stepX) / 2;
      return { x: Math.round(left + (index % columns) * stepX), y: y + row * stepY, ...card };
    });
    return { h: rows * stepY, slots };
  }

  function plot(site: Site, x: number, y: number, w: number, depth: number): Block {
    const { top } = site.insets;
    // Deep nesting gives up its side margins before it squeezes a card.
    const side = Math.max(0, Math.min(site.insets.side, (w - 2 * stepX) / 2));
    const [left, room] = [x + side, w - 2 * side];
    const children = inside(site.id);
    // With width to spare, a country's own cards stand in a column beside its towns.
    const aside =
      stacked && depth === 0 && children.length > 0 && room >= 10 * stepX ? stepX * (site.cards > 4 ? 2 : 1) + 16 : 0;
    const own = deal(site.cards, left, y + top, aside || room);
    const start = aside ? Math.min(top, 22) : top + own.h;
    const nested = grid(children, left + aside, y + start, room - aside, depth + 1, INNER_GAP);
    const h = Math.max(top + Math.max(own.h, card.h / 2), start + nested.h) + site.insets.bottom;
    return { h, plots: [{ id: site.id, depth, x, y, w, h, slots: own.slots }, ...nested.plots] };
  }

  function rowsOf(group: Site[], w: number, depth: number, between: number): Site[][] {
    const least = Math.max(...group.map((site) => ABREAST * stepX + 2 * site.insets.side));
    const most = stacked && depth === 0 ? 1 : Math.max(1, Math.floor((w + between) / (least + between)));
    const columns = Math.ceil(group.length / Math.ceil(group.length / most));
    const rows: Site[][] = [];
    let open: Site[] | undefined;
    for (const site of group) {
      const alone = inside(site.id).length > 1;
      if (alone || !open || open.length >= columns) rows.push((open = []));
      open.push(site);
      if (alone) open = undefined;
    }
    return rows;
  }

  function grid(group: Site[], x: number, y: number, w: number, depth: number, between: number): Block {
    const plots: Plot[] = [];
    let h = 0;
    for (const row of rowsOf(group, w, depth, between)) {
      if (h > 0) h += between;
      const each = Math.floor((w - between * (row.length - 1)) / row.length);
      const blocks = row.map((site, column) => plot(site, x + column * (each + between), y + h, each, depth));
      const tallest = Math.max(...blocks.map((block) => block.h));
      for (const block of blocks) plots.push(...block.plots.map((p) => (p.depth === depth ? { ...p, h: tallest } : p)));
      h += tallest;
    }
    return { h, plots };
  }

  const { h, plots } = grid(inside(null), margin, margin, width - 2 * margin, 0, gap);
  return { width, height: h + 2 * margin, plots };
}

export const overlaps = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
