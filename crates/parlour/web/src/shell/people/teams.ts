/** The members, sorted by where they sit and what they wait for. */
import type { Answer } from '../../api/answer';
import type { PeopleApi } from '../../api/people';
import type { TableInfo } from '../../generated/core';
import type { Member, People } from '../../generated/server';
import { midSentence, seatTitle } from '../../ui/words';

export interface TeamList {
  seat: number;
  title: string;
  members: Member[];
  /** Whether someone also plays it by its link. */
  linked: boolean;
}

export const membersAt = (people: People | null, seat: number | null): Member[] =>
  people?.members.filter((member) => member.admitted && !member.screen && member.seat === seat) ?? [];

export const titleAt = (info: TableInfo, seat: number): string =>
  info.seats[seat] ? seatTitle(info.seats[seat], info.roles) : 'a new seat';

export const nameIn = (people: People, id: number | null): string =>
  people.members.find((member) => member.id === id)?.name ?? 'Someone';

/** The seats that members may take, or have. */
export function teamsOf(people: People, info: TableInfo): TeamList[] {
  return info.seats.flatMap(({ roles, computer, joined }, seat) => {
    const members = membersAt(people, seat);
    const open = !computer && roles.length > 0 && !info.roles.some(({ id, referee }) => referee && roles.includes(id));
    return open || members.length ? [{ seat, title: titleAt(info, seat), members, linked: joined }] : [];
  });
}

export const waitingOf = (people: People): Member[] =>
  people.members.filter(({ admitted, wants }) => !admitted || wants !== null);

/** Refuses what a member waits for. One who is in already stays in. */
export const turnAway = (api: PeopleApi, { id, admitted }: Member): Promise<Answer<unknown>> =>
  admitted ? api.setMember(id, { admit: false }) : api.remove(id);

/** What a member waits for, to follow their name. */
export function wishOf({ claims, wants, screen }: Member, info: TableInfo): string {
  if (claims !== null) return 'asks to come back on a new device';
  if (wants !== null) return `asks to join ${midSentence(titleAt(info, wants))}`;
  return screen ? 'asks to show the game' : 'is at the door';
}
