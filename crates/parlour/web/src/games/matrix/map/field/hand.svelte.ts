/** The counter in a person's hand: picked up by tap or key, or being dragged. */
import { SvelteMap } from 'svelte/reactivity';
import type { Point } from '../../art/terrain/pen';
import type { Size } from '../layout';
import type { Token } from './arrange';

/** Moves a card to a point from 0 to 100. If it gives a promise, that resolves once the map shows the outcome. */
export type Mover = (card: string, position: Point) => unknown;

/** How far a finger may slide, in pixels, and still be tapping. */
const SLIP = 5;

export class Hand {
  /** The key of the piece that is picked up. */
  held: string | null = $state(null);
  /** How far pieces are drawn from where they stand, while they are carried or their move is on its way. */
  readonly offsets = new SvelteMap<string, Point>();
  #grip: { pointer: number; from: Point; dragging: boolean } | null = null;
  #dragged = false;

  constructor(
    private readonly size: () => Size,
    private readonly move: Mover,
  ) {}

  positionOf([x, y]: Point): Point {
    const { w, h } = this.size();
    const share = (part: number): number => Math.round(Math.max(0, Math.min(1, part)) * 10_000) / 100;
    return [share(x / w), share(y / h)];
  }

  press({ pointerId, clientX, clientY, button, currentTarget }: PointerEvent & { currentTarget: Element }): void {
    if (button !== 0 || this.#grip?.dragging) return;
    currentTarget.setPointerCapture(pointerId);
    this.#grip = { pointer: pointerId, from: [clientX, clientY], dragging: false };
    this.#dragged = false;
  }

  slide({ pointerId, clientX, clientY }: PointerEvent, { piece }: Token): void {
    if (this.#grip?.pointer !== pointerId) return;
    const offset: Point = [clientX - this.#grip.from[0], clientY - this.#grip.from[1]];
    this.#grip.dragging ||= Math.hypot(...offset) > SLIP;
    if (this.#grip.dragging) this.offsets.set(piece.key, offset);
  }

  release({ pointerId, type }: PointerEvent, token: Token): void {
    if (this.#grip?.pointer !== pointerId) return;
    this.#dragged = this.#grip.dragging;
    this.#grip = null;
    if (type === 'pointercancel') this.offsets.delete(token.piece.key);
    else if (this.#dragged) void this.drop(token);
  }

  /** Whether a click is only the end of a drag. */
  endsDrag({ detail }: MouseEvent): boolean {
    return detail > 0 && this.#dragged;
  }

  nudge({ piece }: Token, [dx, dy]: Point): void {
    const [x, y] = this.offsets.get(piece.key) ?? [0, 0];
    this.offsets.set(piece.key, [x + dx, y + dy]);
  }

  /** Puts a piece down at a point of the map as it is drawn, or else where it has been carried to. */
  async drop({ piece, box }: Token, at?: Point): Promise<void> {
    const [x, y] = [box.x + box.w / 2, box.y + box.h / 2];
    const [dx, dy] = at ? [at[0] - x, at[1] - y] : (this.offsets.get(piece.key) ?? [0, 0]);
    this.offsets.set(piece.key, [dx, dy]);
    this.held = null;
    await this.move(piece.card, this.positionOf([x + dx, y + dy]));
    this.offsets.delete(piece.key);
  }

  cancel(): void {
    if (this.held) this.offsets.delete(this.held);
    this.held = null;
  }
}
