/** Play by keyboard: single keys, and keeping its place while buttons come and go. */
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

function firstChoice(root: HTMLElement): HTMLElement | null {
  const order = ['.curtain [data-focus]', '.card [data-focus]', '[data-focus]', '[data-cell][tabindex="0"]'];
  return order.reduce<HTMLElement | null>((found, one) => found ?? root.querySelector(one), null);
}

/**
 * When the focused element is removed or covered, focus goes to what most needs an answer (marked
 * `data-focus`), or else back to the board.
 */
export const keepFocus: Attachment<HTMLElement> = (root) => {
  let last: Element | undefined;
  const remember = ({ target }: Event): void => {
    last = target instanceof Element && root.contains(target) ? target : undefined;
  };
  const observer = new MutationObserver(() => {
    if (last && (!last.isConnected || last.closest('[inert]'))) {
      firstChoice(root)?.focus({ preventScroll: true });
    }
  });
  document.addEventListener('focusin', remember);
  observer.observe(root, { childList: true, subtree: true, attributeFilter: ['inert'] });
  return () => {
    document.removeEventListener('focusin', remember);
    observer.disconnect();
  };
};

/** Each of `keys` runs its function. Any other letter presses the button that has it as `aria-keyshortcuts`. */
export function shortcuts(keys: Record<string, () => void>): Attachment<HTMLElement> {
  return (root) =>
    on(window, 'keydown', (event) => {
      const elsewhere = event.target instanceof Element && event.target.closest('dialog, input, textarea, select');
      if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key.toUpperCase();
      if (Object.hasOwn(keys, key)) keys[key]();
      else if (/^[A-Z]$/.test(key) && !event.repeat) {
        root.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]:not([inert] *)`)?.click();
      }
    });
}
