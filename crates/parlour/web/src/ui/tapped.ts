/** Nothing sounds before a tap or a key, and Safari lets sound begin only from inside one. */

let tapped = false;

/** Calls `listener` inside every tap or key, before the page acts on it. */
export function onTap(listener: () => void): void {
  for (const type of ['pointerup', 'click', 'keydown']) globalThis.addEventListener?.(type, listener, true);
}

onTap(() => (tapped = true));

/** The browser also knows of taps from before this was loaded, though Safari says so only from 16.4. */
export function hasBeenTapped(): boolean {
  return tapped || !!navigator.userActivation?.hasBeenActive;
}
