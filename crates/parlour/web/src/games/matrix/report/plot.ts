/** A track's course through a game, as a small chart. */
import type { TrackView } from '../../../generated/matrix';
import { html, type Markup } from '../markup/text';
import { levelOf } from '../words';

export interface Plot extends Pick<TrackView, 'name' | 'min' | 'max' | 'steps'> {
  /** Its value as each turn opens, and at the end. */
  values: number[];
}

const [WIDTH, HEIGHT, TOP, FOOT] = [420, 190, 12, 26];
/** The most labels on an axis. */
const TICKS = 11;

/** Whole numbers from `from` to `to`, thinned to fit an axis. */
function ticks(from: number, to: number): number[] {
  const step = Math.max(1, Math.ceil((to - from) / (TICKS - 1)));
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, n) => from + n * step);
}

export function plotted(plot: Plot): Markup {
  const { name, min, max, values } = plot;
  const levels = ticks(min, max).map((value) => ({ value, label: levelOf(plot, value) }));
  const left = 14 + 6.6 * Math.max(...levels.map(({ label }) => label.length));
  const right = Math.max(WIDTH, left + 260) - 16;
  const x = (turn: number): number => Math.round(left + ((right - left) * turn) / Math.max(1, values.length - 1));
  const y = (value: number): number => Math.round(TOP + ((HEIGHT - TOP - FOOT) * (max - value)) / (max - min));
  const label = `${name}: ${values.map((value) => levelOf(plot, value)).join(', ')}`;
  return html`<svg
    xmlns="http://www.w3.org/2000/svg"
    viewBox="0 0 ${right + 16} ${HEIGHT}"
    role="img"
    aria-label="${label}"
    font-family="Georgia, serif"
    font-size="12"
    fill="#5b4a3a"
  >
    ${levels.map(
      ({ value, label }) =>
        html`<path d="M${left} ${y(value)}H${right}" stroke="#e2d5b5" /><text
            x="${left - 8}"
            y="${y(value) + 4}"
            text-anchor="end"
            >${label}</text
          >`,
    )}
    ${ticks(0, values.length - 1).map(
      (turn) =>
        html`<text x="${x(turn)}" y="${HEIGHT - 6}" text-anchor="middle"
          >${turn + 1 < values.length ? turn + 1 : 'End'}</text
        >`,
    )}
    <path
      d="M${values.map((value, turn) => `${x(turn)} ${y(value)}`).join('L')}"
      fill="none"
      stroke="#7a1a28"
      stroke-width="2.5"
      stroke-linejoin="round"
    />
    ${values.length <= 30 && values.map((value, turn) => html`<circle cx="${x(turn)}" cy="${y(value)}" r="3.5" fill="#7a1a28" />`)}
  </svg>`;
}
