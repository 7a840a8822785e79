/**
 * A double tap acts once. The second tap is dropped if it lands where the first did, too soon for anyone to have
 * looked, and would now do something else. Keys are never held back, nor is a button that merely repeats.
 */

/** From one tap's end to the next one's start. */
const SOON_MS = 650;
/** How far a finger strays between the two. */
const STRAY_PX = 48;
const CONTROLS = 'button, a, label, summary, input, select, [role=button]';

interface Tap {
  at: number;
  x: number;
  y: number;
  control: Element;
  box: DOMRect;
  words: string | null;
  spent: boolean;
}

let last: Tap | undefined;

const controlOf = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(CONTROLS) : null);

/** A grid's cell is the same place whatever stands on it. */
const wordsOf = (control: Element): string | null =>
  control.closest('[role=gridcell]') ? null : (control.getAttribute('aria-label') ?? control.textContent);

function isSlip(event: PointerEvent): boolean {
  if (!last || event.timeStamp - last.at > SOON_MS) return false;
  const { clientX: x, clientY: y } = event;
  const { box, control } = last;
  const inside = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  if (!inside || Math.hypot(x - last.x, y - last.y) > STRAY_PX) return false;
  const now = controlOf(event);
  const same = now !== null && (control.contains(now) || now.contains(control));
  return last.spent || !same || wordsOf(control) !== last.words;
}

/** Says that the latest tap has made a move, so that the same button now stands for the next. */
export function spendTap(): void {
  if (last) last.spent = true;
}

/** Guards every control of the page. */
export function guardTaps(): void {
  let press: 'sound' | 'slip' | undefined;
  addEventListener('pointerdown', (event) => (press = isSlip(event) ? 'slip' : 'sound'), true);
  // Enter and Space click too, with no press.
  addEventListener('keydown', () => (press = last = undefined), true);

  function drop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener('mousedown', (event) => press === 'slip' && drop(event), true);
  addEventListener(
    'click',
    (event) => {
      const { timeStamp: at, clientX: x, clientY: y } = event;
      const control = controlOf(event);
      if (press === 'slip') drop(event);
      else if (press && !control) last = undefined;
      else if (press && control) {
        last = { at, x, y, control, box: control.getBoundingClientRect(), words: wordsOf(control), spent: false };
      }
      press = undefined;
    },
    true,
  );
}
