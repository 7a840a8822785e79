/** Squares as a file lists them: "a1 c2-d4". The server says what is wrong with a list; here that is passed over. */
import type { Square } from '../../../generated/nutcracker';
import type { Spot } from '../board/camera';
import { nameOf, spotNamed } from '../board/places';

const SQUARE = /^a?[a-z]([1-9]|[1-3]\d|40)$/;
const wordsOf = (text = ''): string[] =>
  text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
const cornersOf = (word: string): string[] => word.split(/[-–:]/);
const isBlock = (word: string): boolean => cornersOf(word).every((corner) => SQUARE.test(corner));

function between(a: number, b: number): number[] {
  return Array.from({ length: Math.abs(a - b) + 1 }, (_, n) => Math.min(a, b) + n);
}

/** The squares of the floor that `text` lists. */
export function squaresIn(text: string | undefined): Square[] {
  const blocks = wordsOf(text)
    .filter(isBlock)
    .flatMap((word) => {
      const [first, last = first] = cornersOf(word).map(spotNamed);
      return between(first.row, last.row).flatMap((row) =>
        between(first.column, last.column).map((column) => nameOf({ column, row })),
      );
    });
  return [...new Set(blocks)];
}

/** `text` with other squares in place of its own, as few blocks as come easily. Words such as "kitchen" stay. */
export function listing(text: string | undefined, squares: Square[]): string {
  const left = new Set(squares);
  const spots = squares.map(spotNamed).sort((a, b) => a.row - b.row || a.column - b.column);
  const blocks = spots.flatMap((first) => {
    if (!left.has(nameOf(first))) return [];
    const last: Spot = { ...first };
    const rowOf = (row: number): Square[] =>
      between(first.column, last.column).map((column) => nameOf({ column, row }));
    while (left.has(nameOf({ ...first, column: last.column + 1 }))) last.column++;
    while (rowOf(last.row + 1).every((square) => left.has(square))) last.row++;
    between(first.row, last.row)
      .flatMap(rowOf)
      .forEach((square) => left.delete(square));
    return [...new Set([nameOf(first), nameOf(last)])].join('-');
  });
  return [...blocks, ...wordsOf(text).filter((word) => !isBlock(word))].join(' ');
}
