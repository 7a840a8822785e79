import type { NextTable } from '../../generated/server';
import { tableHref } from '../route';
import { find, keep, tabSeat, type SavedTable } from '../savedTables';

/** Takes a table's tokens along to the one that follows it, which they open too. Gives that table's address. */
export function carryOver(old: SavedTable, { id, seats }: NextTable, held: string): string {
  const { tokens, host, watch, member, shared } = old;
  const moved = Object.entries(old.invitations).map(([seat, token]) => [seats[Number(seat)], token]);
  const invitations = Object.fromEntries(moved.filter(([seat]) => seat != null));
  if (!find(id)) keep(id, () => ({ tokens, host, watch, member, shared, invitations }));
  tabSeat.set(id, held);
  return tableHref(id);
}
