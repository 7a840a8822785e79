/** Maps as SVG text, for reports and print. Each picture is written once and used by every map that needs it. */
import { picture, type Subject } from '../art/picture';
import type { Shape } from '../art/shape';
import { DRAWN_ASPECT, TYPE, arrange, captionOf } from '../map/field/arrange';
import { ground } from '../map/field/ground';
import type { Rect, Size } from '../map/layout';
import { describe, seatTint, spread, type Chart, type Field, type Piece } from '../map/piece';
import { html, type Markup } from '../markup/text';
import { lettered } from './lettering';

const WIDTH = 940;
/** A counter's side, as a share of the map's width, and the room for a line of the key. */
const SIDE = 1 / 30;
const KEY = { w: 235, h: 18 };

function path({ d, fill, stroke, width, opacity, dash, cap, transform }: Shape): Markup {
  const optional = Object.entries({ opacity, transform, 'stroke-dasharray': dash, 'stroke-linecap': cap });
  const rest = optional.map(([name, value]) => value !== undefined && html` ${name}="${value}"`);
  return html`<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}" ${rest} />`;
}

/** A whole SVG file, in a `data:` URL. */
export function svgUrl({ source }: Markup): string {
  const bytes = new TextEncoder().encode(source);
  return `data:image/svg+xml;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

export class Atlas {
  readonly #symbols = new Map<string, { id: string; markup: Markup }>();

  /** The id of the symbol for `key`, which is drawn only the first time. */
  #symbol(key: unknown[], size: string, draw: () => Markup | Markup[]): string {
    const name = JSON.stringify(key);
    const known = this.#symbols.get(name);
    if (known) return known.id;
    const id = `art${this.#symbols.size}`;
    const markup = html`<symbol id="${id}" viewBox="0 0 ${size}" stroke-linecap="round" stroke-linejoin="round"
      >${draw()}</symbol
    >`;
    this.#symbols.set(name, { id, markup });
    return id;
  }

  #photograph(url: string, { x, y, w, h }: Rect): Markup {
    const shape = `100 ${(100 * h) / w}`;
    const id = this.#symbol(
      [url, Math.round((100 * h) / w)],
      shape,
      () => html`<image href="${url}" width="100" height="${(100 * h) / w}" preserveAspectRatio="xMidYMid slice" />`,
    );
    return html`<use href="#${id}" x="${x}" y="${y}" width="${w}" height="${h}" />`;
  }

  #picture({ kind, art, name, image }: Subject, x: number, y: number, size: number): Markup {
    if (image) return this.#photograph(image, { x, y, w: size, h: size });
    const id = this.#symbol([kind, art, name], '100 100', () => picture({ kind, art, name }).map(path));
    return html`<use href="#${id}" x="${x}" y="${y}" width="${size}" height="${size}" />`;
  }

  #card(piece: Piece, { x, y, w, h }: Rect, place: string): Markup {
    const tint = piece.owner ? seatTint(piece.owner.seat) : '#33261c';
    const ribbon = [piece.ghost ? 'not here' : piece.owner?.name, piece.prisoner && 'prisoner']
      .filter(Boolean)
      .join(', ');
    const band = ribbon.length > 14 ? 22 : 14;
    return html`<g transform="translate(${x} ${y})" opacity="${piece.ghost ? 0.55 : 1}">
      <title>${describe(piece, place)}</title>
      <rect width="${w}" height="${h}" fill="#fffaf0" stroke="${tint}" stroke-width="${piece.owner ? 5 : 2}" />
      ${this.#picture(piece, 0, 0, w)} ${lettered(piece.name, { x: 1, y: w, w: w - 2, h: h - w }, 10)}
      ${(piece.under ?? []).slice(0, 4).map((subject, index) => this.#picture(subject, w - 20 - index * 18, w - 22, 22))}
      ${ribbon && html`<rect y="-6" width="${w}" height="${band}" fill="${tint}" /><g fill="#fff">${lettered(ribbon, { x: 1, y: -6, w: w - 2, h: band }, 10)}</g>`}
    </g>`;
  }

  /** One map as a whole SVG file, in a `data:` URL. */
  file(chart: Chart, label: string, width = WIDTH): string {
    return svgUrl(this.map(chart, label, width, true));
  }

  /** A field, with a key below it for the counters whose names have no room. */
  #field(chart: Chart, field: Field, width: number): [Size, Markup] {
    const size = { w: width, h: Math.round(width / (chart.aspect ?? DRAWN_ASPECT)) };
    const { sites, tokens } = arrange(chart, field, size, width * SIDE);
    const land = this.#symbol([chart.places, field], `${size.w} ${size.h}`, () =>
      ground(chart, field, sites, size).map(path),
    );
    const keyed = tokens.filter(({ label }) => !label);
    const columns = Math.floor(width / KEY.w);
    const nameOf = (place: string): string => chart.places.find(({ id }) => id === place)?.name ?? 'the open';
    const pieces = tokens.map(
      ({ piece, box: { x, y, w, h } }) =>
        html`<g opacity="${piece.ghost ? 0.45 : 1}"
          ><title>${describe(piece, nameOf(piece.place))}</title>${this.#picture(piece, x, y, w)}
          ${piece.veiled && html`<rect x="${x - 2}" y="${y - 2}" width="${w + 4}" height="${h + 4}" fill="none" stroke="#6a35c2" stroke-width="2" stroke-dasharray="4 3" />`}</g
        >`,
    );
    const key = keyed.map(({ piece, box }, n) => {
      const line = { x: (n % columns) * (width / columns), y: size.h + 6 + Math.floor(n / columns) * KEY.h, ...KEY };
      return [
        html`<circle cx="${box.x + 2}" cy="${box.y + 2}" r="7" fill="#fffaf0" stroke="#33261c" stroke-width="0.7" />`,
        lettered(`${n + 1}`, { x: box.x - 4, y: box.y - 4, w: 12, h: 12 }, 9),
        html`<g text-anchor="start" transform="translate(${4 - KEY.w / 2})"
          >${lettered(`${n + 1}. ${captionOf(piece)}`, line, 11)}</g
        >`,
      ];
    });
    const drawing = html`${chart.picture && this.#photograph(chart.picture, { x: 0, y: 0, ...size })}
      <use href="#${land}" width="${size.w}" height="${size.h}" />
      ${pieces}
      <g stroke="#fffaf0" stroke-width="2.5" stroke-linejoin="round" paint-order="stroke">
        <g font-weight="bold">${sites.map(({ place, label }) => lettered(place.name, label, TYPE.place))}</g>
        ${tokens.map(({ piece, label }) => label && lettered(captionOf(piece), label, TYPE.token))}
      </g>
      ${key}`;
    return [{ w: width, h: size.h + (keyed.length && 8 + Math.ceil(keyed.length / columns) * KEY.h) }, drawing];
  }

  #cards(chart: Chart, width: number): [Size, Markup] {
    const { sheet, groups } = spread(chart, width);
    const size = `${sheet.width} ${sheet.height}`;
    const land = this.#symbol([chart.places, sheet.plots.map(({ x, y, w, h }) => [x, y, w, h])], size, () =>
      sheet.shapes.map(path),
    );
    const lettering = sheet.lettering.map(
      ({ text, x, y, turn }) =>
        html`<text
          transform="translate(${x} ${y}) rotate(${turn})"
          font-style="italic"
          stroke="#fdf6e0"
          stroke-width="3"
          paint-order="stroke"
          >${text}</text
        >`,
    );
    const places = groups.map(({ place, cards }) => {
      const at = sheet.labels.get(place.id);
      return [
        at &&
          html`<rect x="${at.x}" y="${at.y}" width="${at.w}" height="${at.h}" fill="#fdf6e0" stroke="#33261c" /><g
              font-weight="bold"
              >${lettered(place.name, { ...at, x: at.x + 6, w: at.w - 12 }, 15)}</g
            >`,
        cards.map(({ piece, slot }) => this.#card(piece, slot, place.name)),
      ];
    });
    return [{ w: sheet.width, h: sheet.height }, html`<use href="#${land}" />${lettering} ${places}`];
  }

  /** One map. Unless it is `alone`, its pictures are among the `symbols`. */
  map(chart: Chart, label: string, width = WIDTH, alone = false): Markup {
    const [{ w, h }, drawing] = chart.field
      ? this.#field(chart, chart.field, Math.max(WIDTH, width))
      : this.#cards(chart, width);
    return html`<svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox="0 0 ${w} ${h}"
      role="img"
      aria-label="${label}"
      font-family="Georgia, serif"
      text-anchor="middle"
    >
      ${alone && this.symbols()} ${drawing}
    </svg>`;
  }

  /** The pictures that the maps so far have used. */
  symbols(): Markup {
    return html`<defs>${[...this.#symbols.values()].map(({ markup }) => markup)}</defs>`;
  }
}
