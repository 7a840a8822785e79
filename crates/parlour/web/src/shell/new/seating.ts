/** Who sits where at a table that is yet to be made. */
import { transport } from '../../api/transport';
import type { RoleCard, ScenarioEntry } from '../../generated/server';
import { listed } from '../../ui/words';

/** `here` is someone else on this device. */
export type Sitter = 'me' | 'here' | 'link' | `computer:${string}`;
/** A role has a sitter, or goes with another role, given by its place among the roles. */
export type Casting = Sitter | `with:${number}`;

export interface Chair {
  name: string;
  roles: string[];
  sitter: Sitter;
}

/** A seat name is never longer than the server allows. */
const NAME_LIMIT = 40;

export function computerLevel(sitter: Casting): string | null {
  return sitter.startsWith('computer:') ? sitter.slice('computer:'.length) : null;
}

/** The places of the roles in each usual seat. */
export function usualSeats(roles: RoleCard[]): number[][] {
  const names = [...new Set(roles.map((role) => role.seat))];
  return names.map((name) => roles.flatMap((role, place) => (role.seat === name ? [place] : [])));
}

/**
 * I take the referee's seat, or the first. A game for two is against the computer; a larger one invites people.
 * Where nobody can be invited, I am the first player and the computer is everyone else.
 */
export function usualCasting(
  { roles, about }: Pick<ScenarioEntry, 'roles' | 'about'>,
  level?: string | null,
): Casting[] {
  const seats = usualSeats(roles);
  const mine = (roles.find((role) => role.referee !== transport.onDevice) ?? roles[0]).seat;
  const duel = seats.length === 2 && !about.players && about.levels.length > 0;
  const opponent = about.levels.find(({ value }) => value === level) ?? about.levels[0];
  return roles.map((role, place): Casting => {
    const lead = roles.findIndex((other) => other.seat === role.seat);
    if (lead !== place) return `with:${lead}`;
    if (role.seat === mine) return 'me';
    if (transport.onDevice) return opponent ? `computer:${opponent.value}` : 'here';
    return duel ? `computer:${opponent.value}` : 'link';
  });
}

/** The role whose sitter plays this one. In a ring of roles that go with each other, the first leads. */
function leadOf(place: number, casting: Casting[]): number {
  const chain: number[] = [];
  while (!chain.includes(place)) {
    chain.push(place);
    if (casting[place].startsWith('with:')) place = Number(casting[place].slice('with:'.length));
  }
  return Math.min(...chain.slice(chain.indexOf(place)));
}

function sitterOf(place: number, casting: Casting[]): Sitter {
  const lead = casting[leadOf(place, casting)];
  return lead.startsWith('with:') ? 'me' : (lead as Sitter);
}

/** Within a usual seat, my roles share one chair, as do those of one computer player. */
export function chairsFor(roles: RoleCard[], casting: Casting[]): Chair[] {
  const groups = new Map<string, number[]>();
  roles.forEach((role, place) => {
    const sitter = sitterOf(place, casting);
    const key = `${role.seat}/${sitter === 'here' || sitter === 'link' ? leadOf(place, casting) : sitter}`;
    groups.set(key, [...(groups.get(key) ?? []), place]);
  });
  const taken = new Set<string>();
  return [...groups.values()].map((places) => {
    const cards = places.map((place) => roles[place]);
    const whole = cards.length === roles.filter((role) => role.seat === cards[0].seat).length;
    const wanted = whole ? cards[0].seat : listed(cards.map((card) => card.title));
    const name = whole || (wanted.length <= NAME_LIMIT && !taken.has(wanted)) ? wanted : cards[0].id;
    taken.add(name);
    return { name, roles: cards.map((card) => card.id), sitter: sitterOf(places[0], casting) };
  });
}
