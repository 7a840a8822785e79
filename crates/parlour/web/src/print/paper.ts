/** Sizes, all in millimetres. `print.css` has a page for each paper. */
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

export function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, n) => n);

/** The paper, and how much smaller the screen shows it. */
export const [theStock, provideStock] = createContext<{ paper: Paper; scale: number }>();
