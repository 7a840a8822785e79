/** A table's code, as it is typed and shown. */

export const CODE_LENGTH = 6;

/** Case, spaces and dashes do not matter. */
export const tidyCode = (typed: string): string => typed.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase();

/** In two halves, to be read aloud. */
export const spaced = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;

/** An address as it is typed into a browser. */
export const plainAddress = (url: string): string => url.replace(/^https?:\/\//, '').replace(/\/$/, '');

export const NO_SUCH_CODE = 'No game has that code. Check it against the screen: a code ends with its game.';
