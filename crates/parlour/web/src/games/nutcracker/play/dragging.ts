/** Lets a figure be carried to its square, as well as tapped there, and takes a tap that wobbles for a tap. */
import type { Attachment } from 'svelte/attachments';
import type { Square } from '../../../generated/nutcracker';

export interface Point {
  x: number;
  y: number;
}

interface Dragger {
  /** Takes in hand what is at a place. False if there is nothing to take. */
  lift: (place: Square) => boolean;
  /** Where the finger is, or nothing once it has let go. */
  carry: (point: Point | undefined) => void;
  tap: (place: Square) => void;
}

/** In pixels. A browser may not click for a press that strays past the first, and past the second it is a drag. */
const [WOBBLE, DRAG] = [8, 26];

const placeOf = (target: EventTarget | null): Square | undefined =>
  target instanceof HTMLElement ? target.dataset.place : undefined;

export function dragging({ lift, carry, tap }: Dragger): Attachment<HTMLElement> {
  return (board) => {
    let press: (Point & { place: Square; strayed: number; lifted: boolean }) | undefined;
    let handled = false;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };

    function begin({ target, isPrimary, button, clientX: x, clientY: y }: PointerEvent): void {
      if (!isPrimary || button !== 0) return;
      const place = placeOf(target);
      press = place ? { x, y, place, strayed: 0, lifted: false } : undefined;
      handled = false;
    }

    function move({ isPrimary, clientX: x, clientY: y }: PointerEvent): void {
      if (!press || !isPrimary) return;
      const before = press.strayed;
      press.strayed = Math.max(before, Math.hypot(x - press.x, y - press.y));
      if (before <= DRAG && press.strayed > DRAG) press.lifted = lift(press.place);
      if (press.lifted) carry({ x, y });
    }

    function end({ type, isPrimary, clientX, clientY }: PointerEvent): void {
      if (!press || !isPrimary) return;
      const { place, strayed, lifted } = press;
      press = undefined;
      carry(undefined);
      handled = strayed > WOBBLE;
      if (!handled || type === 'pointercancel') return;
      const under = placeOf(document.elementFromPoint(clientX, clientY));
      if (lifted && under && under !== place) tap(under);
      else if (!lifted && (strayed <= DRAG || under === place)) tap(place);
    }

    function click(event: MouseEvent): void {
      // A key's click counts no presses.
      if (handled && event.detail > 0) event.stopPropagation();
      handled = false;
    }

    board.addEventListener('pointerdown', begin, options);
    board.addEventListener('click', click, options);
    addEventListener('pointermove', move, options);
    addEventListener('pointerup', end, options);
    addEventListener('pointercancel', end, options);
    return () => listening.abort();
  };
}
