/** A counter's face, as a picture. The library of military symbols is fetched when a face first needs it. */
import { SYMBOLS } from '../../../../generated/symbols';
import { html, trusted, type Markup } from '../../markup/text';

export interface Face {
  name: string;
  symbol?: string;
  tint: string;
  marker?: boolean;
  strength?: number | null;
}

type Library = typeof import('milsymbol').default;

const PALE = '#fffaf0';
let library: Library | undefined = $state.raw();
let fetching: Promise<void> | undefined;
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- a memo, which nothing watches
const drawn = new Map<string, string>();

const codeOf = (symbol = ''): string | undefined =>
  SYMBOLS.get(symbol.trim().toLowerCase().replace(/[ _]/g, '-')) ?? /^[A-Z\d*-]{15,30}$/.exec(symbol)?.[0];

/** Resolves once these symbols can be drawn. Without the library, a counter shows its initials. */
export async function symbolsFor(symbols: (string | undefined)[]): Promise<void> {
  if (!symbols.some(codeOf)) return;
  await (fetching ??= import('./symbols').then(
    (module) => void (library = module.default),
    () => (fetching = undefined),
  ));
}

const initials = (name: string): string =>
  (name.replace(/^the /i, '').match(/(?:^|\s)(?:\d+|\p{L})/gu) ?? []).slice(0, 2).join('').replace(/\s/g, '');

function emblem({ name, symbol, marker }: Face, middle: number, room: number): Markup {
  const code = codeOf(symbol);
  if (code && library) {
    const drawing = new library.Symbol(code, { fillColor: PALE, strokeWidth: 6, infoFields: false });
    const { width, height } = drawing.getSize();
    const scale = Math.min((marker ? 62 : 84) / width, room / height);
    const place = `translate(${50 - (width * scale) / 2} ${middle - (height * scale) / 2}) scale(${scale})`;
    return html`<g transform="${place}">${trusted(drawing.asSVG())}</g>`;
  }
  const letters = (!code && symbol) || initials(name);
  const size = [...letters].length > 2 ? 36 : 48;
  return html`<text x="50" y="${middle + size * 0.36}" font-size="${size}" fill="${marker ? '#2a1f16' : PALE}"
    >${letters}</text
  >`;
}

function draw(face: Face): string {
  const { tint, marker, strength } = face;
  const rated = typeof strength === 'number';
  const body = marker
    ? html`<circle cx="50" cy="50" r="45" fill="${PALE}" stroke="${tint}" stroke-width="9" />`
    : html`<rect x="2" y="2" width="96" height="96" rx="9" fill="${tint}" stroke="#1d1610" stroke-width="4" />`;
  const figure = html`<text
    x="50"
    y="92"
    font-size="34"
    fill="#fff"
    stroke="#1d1610"
    stroke-width="5"
    paint-order="stroke"
    >${strength}</text
  >`;
  const { source } = html`<svg
    xmlns="http://www.w3.org/2000/svg"
    viewBox="0 0 100 100"
    font-family="Arial, sans-serif"
    font-weight="bold"
    text-anchor="middle"
  >
    ${body}${emblem(face, rated ? 36 : 50, rated ? 56 : marker ? 62 : 78)}${rated && figure}
  </svg>`;
  return `data:image/svg+xml,${encodeURIComponent(source)}`;
}

export function faceOf(face: Face): string {
  const code = codeOf(face.symbol);
  if (code && !library) void symbolsFor([code]);
  const key = JSON.stringify({ ...face, name: code && library ? '' : initials(face.name) });
  const url = drawn.get(key) ?? draw(face);
  drawn.set(key, url);
  return url;
}
