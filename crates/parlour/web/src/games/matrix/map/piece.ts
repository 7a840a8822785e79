import type { Geography } from '../../../generated/matrix';
import type { Subject } from '../art/picture';
import { drawSheet, type Sheet } from '../art/terrain';
import type { Point } from '../art/terrain/pen';
import type { Plan, Rect, Size } from './layout';
import { survey, type Locale } from './survey';

/** A card as the map draws it. The map knows no rules, and nothing of views. */
export interface Piece extends Subject {
  /** Unique on the map, and the same from one view to the next. */
  key: string;
  /** The id of the card that it shows. */
  card: string;
  name: string;
  place: string;
  /** Its own point on a field, from 0 to 100. Without one it stands by its place. */
  position?: Point | null;
  /** Set if it is a counter, whose face is its `image`. */
  counter?: { marker?: boolean; strength?: number | null; status?: string; hidden?: boolean; faction?: string };
  movable?: boolean;
  /** The player who controls it, and their place in seat order. */
  owner?: { name: string; seat: number };
  mine?: boolean;
  prisoner?: boolean;
  /** Not really here: where the table wrongly believes a card to be. */
  ghost?: boolean;
  /** Something about it is true but unseen. */
  veiled?: boolean;
  /** What it carries or knows. */
  under?: (Subject & { veiled?: boolean })[];
}

export type Field = Geography;

export interface Chart {
  art: string | null;
  /** Set if things can be put anywhere. */
  field?: Field | null;
  /** The scenario's own picture of the map, as a `data:` URL. */
  picture?: string | null;
  /** That picture's width over its height, once it is known. */
  aspect?: number;
  places: Omit<Locale, 'cards'>[];
  pieces: Piece[];
}

export interface MapProps {
  chart: Chart;
  /** The height to fit, on a screen that can show the whole map at once. */
  height?: number;
  /** Takes the id of a card or a place. */
  onpick: (id: string) => void;
  /** Given while a point of a field is to be chosen, from 0 to 100 across and down. */
  onspot?: (position: Point) => void;
  /** Takes a movable piece's card and its new point. Any promise that it gives resolves once the chart shows the outcome. */
  onmove?: (card: string, position: Point) => unknown;
}

export interface Spread {
  sheet: Sheet;
  /** Each place with its cards, in reading order. */
  groups: { place: Chart['places'][number]; cards: { piece: Piece; slot: Rect }[] }[];
}

const localesOf = ({ places, pieces }: Chart): Locale[] =>
  places.map((place) => ({ ...place, cards: pieces.filter((piece) => piece.place === place.id).length }));

/** Cards shrink on a phone only as far as their names stay legible. */
const cardSize = (width: number): Size => (width < 560 ? { w: 60, h: 86 } : { w: 74, h: 100 });

/** Below this, names are too small to read; the map scrolls instead. */
const LEAST_ZOOM = 0.85;
/** A map any narrower than this is not magnified. */
const NARROWEST = 640;

const surveyed = (chart: Chart, width: number): Plan => survey(chart.art, localesOf(chart), width, cardSize(width));

/** The greatest magnification at which the whole map fits a box. */
export function zoomToFit(chart: Chart, width: number, height: number): number {
  for (let zoom = width / NARROWEST; zoom > LEAST_ZOOM; zoom *= 0.97) {
    if (surveyed(chart, Math.floor(width / zoom)).height * zoom <= height) return zoom;
  }
  return LEAST_ZOOM;
}

/** Lays a chart out at a width. */
export function spread(chart: Chart, width: number): Spread {
  const { art, places, pieces } = chart;
  const sheet = drawSheet(art, localesOf(chart), surveyed(chart, width));
  const at = (place: string): Piece[] => pieces.filter((piece) => piece.place === place);
  const groups = sheet.plots.flatMap(({ id, slots }) => {
    const place = places.find((candidate) => candidate.id === id);
    const here = at(id);
    const cards = slots.flatMap((slot, index) => (here[index] ? [{ piece: here[index], slot }] : []));
    return place ? [{ place, cards }] : [];
  });
  return { sheet, groups };
}

/** Twelve tints that carry white text. */
const SEAT_TINTS = [
  '#a3281f',
  '#2b5494',
  '#2f6b3e',
  '#8a4f0a',
  '#0f6a70',
  '#a02c6c',
  '#55601a',
  '#44474f',
  '#b0451a',
  '#3d3a9c',
  '#6b3f2a',
  '#1d5f86',
];

export const seatTint = (seat: number): string => SEAT_TINTS[seat % SEAT_TINTS.length] ?? 'black';

/** The colour of the faction at `index`: the scenario's own, or else that of the seat that usually leads it. */
export function factionTint(factions: { colour?: string | null }[], index: number): string {
  const own = /^#[\da-f]{6}$/i.exec(factions[index]?.colour ?? '')?.[0];
  return own ?? (index < 0 ? '#7d7466' : seatTint(index));
}

/** Everything that the card shows, for those who cannot see it. */
export function describe(piece: Piece, place: string): string {
  const under = (piece.under ?? []).map(({ name }) => name).join(', ');
  return [
    piece.name,
    piece.ghost ? `only seems to be in ${place}` : `in ${place}`,
    piece.mine ? 'yours' : piece.owner && `played by ${piece.owner.name}`,
    piece.counter?.faction !== piece.owner?.name && piece.counter?.faction,
    typeof piece.counter?.strength === 'number' && `strength ${piece.counter.strength}`,
    piece.counter?.status,
    piece.prisoner && 'a prisoner',
    piece.veiled && (piece.counter?.hidden ? 'hidden' : 'touched by a secret'),
    under && `has ${under}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** For `Chart.aspect`. A picture that cannot be read has none. */
export async function aspectOf(picture?: string | null): Promise<number | undefined> {
  if (!picture) return undefined;
  const image = Object.assign(new Image(), { src: picture });
  return image.decode().then(
    () => image.naturalWidth / image.naturalHeight,
    () => undefined,
  );
}
