/** Copies a text box's value, and says whether it could. Over plain HTTP there is no `navigator.clipboard`. */
export async function copyFrom(box: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.focus();
    box.setSelectionRange(0, box.value.length);
    return document.execCommand('copy');
  }
}
