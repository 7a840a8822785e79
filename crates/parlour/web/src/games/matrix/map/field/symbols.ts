/** The library of military symbols, with its units, equipment and installations. The rest would add a quarter to it. */
import * as parts from 'milsymbol/parts';

for (const set of [
  parts.letterair,
  parts.letterequipment,
  parts.letterground,
  parts.letterinstallations,
  parts.lettersea,
  parts.lettersof,
  parts.letterspace,
  parts.lettersubsurface,
  parts.numberair,
  parts.numberairmissile,
  parts.numberlandcivilian,
  parts.numberlandequipment,
  parts.numberlandinstallation,
  parts.numberlandunit,
  parts.numbersea,
  parts.numberspace,
  parts.numbersubsurface,
]) {
  parts.ms.addIcons(set);
}

export default parts.ms;
