import type { TableInfo } from '../../generated/core';
import type { People } from '../../generated/server';
import { midSentence } from '../../ui/words';
import { membersAt, nameIn, titleAt } from './teams';

/** What a player should be told of a change in the people: who shares their seat, and with `talk` what they say. */
export function newsOf(now: People, before: People, info: TableInfo | undefined, talk: boolean): string[] {
  const [me, was] = [now, before].map(({ members, you }) => members.find(({ id }) => id === you));
  const seat = me ? me.seat : (info?.you ?? null);
  if (!info || seat === null) return [];
  if (me && was?.seat !== seat)
    return now.controls.gathering ? [] : [`You are with ${midSentence(titleAt(info, seat))}.`];
  const known = membersAt(before, seat).map(({ id }) => id);
  const come = membersAt(now, seat).filter(({ id }) => !known.includes(id) && !now.controls.gathering);
  const last = before.talk.at(-1)?.id ?? 0;
  const said = now.talk.filter(({ id, member }) => talk && me && id > last && member !== me.id);
  return [
    ...come.map(({ name }) => `${name} has joined your seat.`),
    ...(me?.captain && !was?.captain && known.length > 1 ? ['You are now the captain.'] : []),
    ...(me && me.muted !== was?.muted ? [me.muted ? 'The host has muted you.' : 'You may write again.'] : []),
    ...said.map(({ member, text }) => `${nameIn(now, member)}: ${text}`),
  ];
}
