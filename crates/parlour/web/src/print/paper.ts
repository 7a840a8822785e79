/** Sizes, all in millimetres. */
import { createContext } from 'svelte';

export interface Size {
  width: number;
  height: number;
}

export const INDEX_CARD: Size = { width: 76.2, height: 127 };
export const PAPERS = {
  a4: { label: 'A4', width: 210, height: 297 },
  letter: { label: 'Letter', width: 215.9, height: 279.4 },
  card: { label: '3×5 inch cards, one at a time', ...INDEX_CARD },
};
export type Paper = keyof typeof PAPERS;

/** What any printer can reach on both A4 and Letter, less room for cut marks. */
export const PRINTABLE: Size = { width: 190, height: 254 };

export const usualPaper = (): Paper => (/-(US|CA|MX|PH)$/.test(navigator.language) ? 'letter' : 'a4');

/**
 * Sizes every printed page, until the function that it returns is called. Firefox takes the sheet's size only from
 * the page that has no name, which no selector can choose, and otherwise shrinks the kit to fit its own margins.
 */
export function printOn({ width, height }: Size): () => void {
  const [sheet] = document.styleSheets;
  const at = sheet.insertRule(`@page { size: ${width}mm ${height}mm; margin: 0 }`, sheet.cssRules.length);
  return () => sheet.deleteRule(at);
}

export function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, n) => n);

/** The paper, and how much smaller the screen shows it. */
export const [theStock, provideStock] = createContext<{ paper: Paper; scale: number }>();
