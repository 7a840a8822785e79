import type { Attachment } from 'svelte/attachments';

const LEAST = 8;

/** Keeps a box's font at the largest size, up to `most` pixels, at which all that it holds is in sight. */
export const fitted =
  (most: number): Attachment<HTMLElement> =>
  (box) => {
    function fit(): void {
      for (let size = most; size >= LEAST; size--) {
        box.style.fontSize = `${size}px`;
        if (box.scrollHeight <= box.clientHeight + 1) return;
      }
    }
    const [changes, sizes] = [new MutationObserver(fit), new ResizeObserver(fit)];
    changes.observe(box, { childList: true, characterData: true, subtree: true });
    sizes.observe(box, { box: 'border-box' });
    return () => [changes, sizes].forEach((observer) => observer.disconnect());
  };
