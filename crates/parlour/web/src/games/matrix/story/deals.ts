/** Words for deals, and which of them wait for a seat. */
import type { DealState, DealView, Stance, Terms, Who } from '../../../generated/matrix';

export const OFFERS: [Terms, string][] = [
  ['alliance', 'Offer an alliance'],
  ['trade', 'Trade a secret'],
  ['stand_aside', 'Ask them to stand aside'],
];

export const DEAL_STATES: Record<DealState, string> = {
  offered: 'Offered',
  refused: 'Refused',
  lapsed: 'Lapsed',
  standing: 'Standing',
  kept: 'Kept',
  broken: 'Broken',
};

export const MOTIVES: Record<Stance, string> = {
  offer: 'on offering it',
  accept: 'on accepting it',
  refuse: 'on refusing it',
  betray: 'on deciding to break it',
};

/** Whether a player has an offer to answer, or a secret to show. */
export const waitsFor = ({ state, to, owing }: DealView, me: Who | null): boolean =>
  me !== null && ((state === 'offered' && to === me) || owing.includes(me));
