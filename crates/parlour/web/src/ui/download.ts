/** Long enough for any browser to have begun saving. */
const KEEP_MS = 60_000;

/** Offers a file to save. */
export function download(name: string, content: string | Blob, mime: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: mime }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
