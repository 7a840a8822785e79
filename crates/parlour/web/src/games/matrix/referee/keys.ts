/** Whether a key was pressed for the desk: by itself, and not in a box, a dialog or the form for real dice. */
export function isBare(event: KeyboardEvent): boolean {
  const typing =
    event.target instanceof Element &&
    event.target.closest('textarea, select, dialog, .sheet, input:not([type=checkbox], [type=radio])');
  return !(typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey);
}
