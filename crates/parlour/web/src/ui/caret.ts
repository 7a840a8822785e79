import { tick } from 'svelte';

/** Where a place in `before` is in `after`: with the text before it if that is unchanged, else with the text after it. */
export function movedCaret(before: string, after: string, at: number): number {
  if (after.startsWith(before.slice(0, at))) return at;
  const lead = before.slice(Math.max(0, at - 16), at);
  if (!after.includes(lead)) return Math.max(0, after.length - (before.length - at));
  const later = after.indexOf(lead, at - lead.length);
  return (later < 0 ? after.lastIndexOf(lead) : later) + lead.length;
}

/** Makes a change that may rewrite the box being typed in, and leaves the cursor by the same words. */
export function keepingCaret(change: () => void): void {
  const box = document.activeElement;
  change();
  if (!(box instanceof HTMLTextAreaElement)) return;
  const { value, selectionStart, selectionEnd } = box;
  const boxes = (): HTMLTextAreaElement[] => [...(box.form?.querySelectorAll('textarea') ?? [])];
  const twins = boxes().filter((other) => other.value === value);
  void tick().then(() => {
    if (box.value === value) return;
    // In a list, a line that comes or goes above moves these words to another box.
    const home = boxes().find((other) => other.value === value && !twins.includes(other)) ?? box;
    home.focus({ preventScroll: true });
    home.setSelectionRange(movedCaret(value, home.value, selectionStart), movedCaret(value, home.value, selectionEnd));
  });
}
