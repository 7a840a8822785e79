/** Keeps the keyboard's place while buttons come and go. */
import type { Attachment } from 'svelte/attachments';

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
