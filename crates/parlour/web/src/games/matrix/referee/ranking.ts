import type { Party, PartyView } from '../../../generated/matrix';

/** A character's controller argues for it, so a player is named only for a party with no character. */
export const ranked = (parties: PartyView[]): Party[] =>
  parties.map(({ character, player }) => (character ? { character } : { player }));
