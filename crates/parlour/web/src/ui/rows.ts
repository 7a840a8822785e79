/** About how many letters a line of a text box holds on a phone. */
const LINE = 36;

/** The rows that let a text box grow with its text, in a browser that has no `field-sizing`. */
export function rowsFor(text: string, least: number): number {
  const rows = text.split('\n').reduce((sum, line) => sum + (Math.ceil(line.length / LINE) || 1), 0);
  return Math.max(least, rows);
}
