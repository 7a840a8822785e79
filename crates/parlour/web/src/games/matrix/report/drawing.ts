/** Maps as SVG text, for reports and print. Each picture is written once and used by every map that needs it. */
import { picture, type Subject } from '../art/picture';
import type { Shape } from '../art/shape';
import type { Rect } from '../map/layout';
import { describe, seatTint, spread, type Chart, type Piece } from '../map/piece';
import { nameWidth } from '../map/survey';
import { html, type Markup } from './text';

const WIDTH = 940;
const LETTERS = 14;

function path({ d, fill, stroke, width, opacity, dash, cap, transform }: Shape): Markup {
  const optional = Object.entries({ opacity, transform, 'stroke-dasharray': dash, 'stroke-linecap': cap });
  const rest = optional.map(([name, value]) => value !== undefined && html` ${name}="${value}"`);
  return html`<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}" ${rest} />`;
}

/** A name in lines of `letters`. Chinese and Japanese ones are twice as wide. */
function wrap(name: string, letters = LETTERS): string[] {
  const most = Math.floor(/[\u2e80-\uffff]/.test(name) ? letters / 2 : letters);
  return name.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S{${most}}`, 'gu')) ?? [];
}

/** The name at the foot of a card: two lines, or else three in smaller type. */
function caption(name: string, width: number): Markup[] {
  const [size, lines] = wrap(name).length > 2 ? [7.5, wrap(name, 19)] : [10, wrap(name)];
  return lines.slice(0, 3).map((words, row) => {
    const y = width + (row + 1) * size * 1.08;
    return html`<text x="${width / 2}" y="${y}" font-size="${size}"
      >${words}${row === 2 && lines.length > 3 && '…'}</text
    >`;
  });
}

function shortened(name: string, width: number): string {
  const letters = [...name];
  // The lettering here is narrower than the page's capitals, for which the room was made.
  const fits = Math.floor((letters.length * width * 1.3) / nameWidth(name));
  return fits >= letters.length ? name : `${letters.slice(0, fits - 1).join('')}…`;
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
    return html`<g transform="translate(${x} ${y})" opacity="${piece.ghost ? 0.55 : 1}">
      <title>${describe(piece, place)}</title>
      <rect width="${w}" height="${h}" fill="#fffaf0" stroke="${tint}" stroke-width="${piece.owner ? 5 : 2}" />
      ${this.#picture(piece, 0, 0, w)} ${caption(piece.name, w)}
      ${(piece.under ?? []).slice(0, 4).map((subject, index) => this.#picture(subject, w - 20 - index * 18, w - 22, 22))}
      ${ribbon && html`<rect y="-6" width="${w}" height="14" fill="${tint}" /><text x="${w / 2}" y="5" font-size="10" fill="#fff">${wrap(ribbon)[0]}</text>`}
    </g>`;
  }

  /** One map as a whole SVG file, in a `data:` URL. */
  file(chart: Chart, label: string, width = WIDTH): string {
    const bytes = new TextEncoder().encode(this.map(chart, label, width, true).source);
    return `data:image/svg+xml;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
  }

  /** One map. Unless it is `alone`, its pictures are among the `symbols`. */
  map(chart: Chart, label: string, width = WIDTH, alone = false): Markup {
    const { sheet, groups } = spread(chart, width);
    const size = `${sheet.width} ${sheet.height}`;
    const land = this.#symbol([chart.places, sheet.plots.map(({ x, y, w, h }) => [x, y, w, h])], size, () =>
      sheet.shapes.map(path),
    );
    const backdrop = chart.picture && sheet.picture && this.#photograph(chart.picture, sheet.picture);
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
          html`<rect x="${at.x}" y="${at.y}" width="${at.w}" height="${at.h}" fill="#fdf6e0" stroke="#33261c" /><text
              x="${at.x + at.w / 2}"
              y="${at.y + 19}"
              font-size="15"
              font-weight="bold"
              >${shortened(place.name, at.w)}</text
            >`,
        cards.map(({ piece, slot }) => this.#card(piece, slot, place.name)),
      ];
    });
    return html`<svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox="0 0 ${size}"
      role="img"
      aria-label="${label}"
      font-family="Georgia, serif"
      text-anchor="middle"
    >
      ${alone && this.symbols()} ${backdrop}
      <use href="#${land}" />
      ${lettering} ${places}
    </svg>`;
  }

  /** The pictures that the maps so far have used. */
  symbols(): Markup {
    return html`<defs>${[...this.#symbols.values()].map(({ markup }) => markup)}</defs>`;
  }
}
