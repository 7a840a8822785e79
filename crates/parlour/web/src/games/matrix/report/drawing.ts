/** Maps as SVG text, for reports. Each picture is written once and used by every map that needs it. */
import { picture, type Subject } from '../art/picture';
import type { Shape } from '../art/shape';
import type { Rect } from '../map/layout';
import { describe, seatTint, spread, type Chart, type Piece } from '../map/piece';
import { html, type Markup } from './text';

const WIDTH = 940;
const LETTERS = 14;

function path({ d, fill, stroke, width, opacity, dash, cap, transform }: Shape): Markup {
  const optional = Object.entries({ opacity, transform, 'stroke-dasharray': dash, 'stroke-linecap': cap });
  const rest = optional.map(([name, value]) => value !== undefined && html` ${name}="${value}"`);
  return html`<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}" ${rest} />`;
}

/** Breaks a name into the two lines that a card has room for. */
function wrap(name: string): string[] {
  const lines = name.match(new RegExp(`\\S.{0,${LETTERS - 1}}(?=\\s|$)|\\S{${LETTERS}}`, 'gu')) ?? [];
  return lines.length > 2 ? [lines[0] ?? '', `${[...(lines[1] ?? '')].slice(0, LETTERS - 1).join('')}…`] : lines;
}

export class Atlas {
  readonly #symbols = new Map<string, Markup>();
  readonly #ids = new Map<string, string>();

  #symbol(key: string, size: string, shapes: () => Shape[]): string {
    const known = this.#ids.get(key);
    if (known) return known;
    const id = `art${this.#ids.size}`;
    this.#ids.set(key, id);
    this.#symbols.set(
      id,
      html`<symbol id="${id}" viewBox="0 0 ${size}" stroke-linecap="round" stroke-linejoin="round"
        >${shapes().map(path)}</symbol
      >`,
    );
    return id;
  }

  #picture({ kind, art, name }: Subject, x: number, y: number, size: number): Markup {
    const id = this.#symbol(JSON.stringify([kind, art, name]), '100 100', () => picture({ kind, art, name }));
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
      ${this.#picture(piece, 0, 0, w)}
      ${wrap(piece.name).map((words, row) => html`<text x="${w / 2}" y="${w + 11 + row * 11}" font-size="10">${words}</text>`)}
      ${(piece.under ?? []).slice(0, 4).map((subject, index) => this.#picture(subject, w - 20 - index * 18, w - 22, 22))}
      ${ribbon && html`<rect y="-6" width="${w}" height="14" fill="${tint}" /><text x="${w / 2}" y="5" font-size="10" fill="#fff">${wrap(ribbon)[0]}</text>`}
    </g>`;
  }

  /** One map. With `alone`, it carries its own pictures and is a whole SVG file. */
  map(chart: Chart, label: string, alone = false): Markup {
    const { sheet, groups } = spread(chart, WIDTH);
    const size = `${sheet.width} ${sheet.height}`;
    const land = this.#symbol(
      JSON.stringify([chart.places, sheet.plots.map(({ x, y, w, h }) => [x, y, w, h])]),
      size,
      () => sheet.shapes,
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
              >${place.name}</text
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
      ${alone && this.symbols()}
      <use href="#${land}" />
      ${places}
    </svg>`;
  }

  /** The pictures that the maps so far have used. */
  symbols(): Markup {
    return html`<defs>${[...this.#symbols.values()]}</defs>`;
  }
}
