/** milsymbol with no icons loaded, and its sets of icons. It does not export this file, so vite.config.ts finds it. */
declare module 'milsymbol/parts' {
  export const ms: typeof import('milsymbol').default & { addIcons(set: object): void };
  export const letterair: object, letterequipment: object, letterground: object, letterinstallations: object;
  export const lettersea: object, lettersof: object, letterspace: object, lettersubsurface: object;
  export const numberair: object, numberairmissile: object, numberlandcivilian: object, numberlandequipment: object;
  export const numberlandinstallation: object, numberlandunit: object, numbersea: object, numberspace: object;
  export const numbersubsurface: object;
}
