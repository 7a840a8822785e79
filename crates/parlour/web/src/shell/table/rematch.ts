import type { Answer } from '../../api/answer';
import { describe } from '../../api/lobby';
import type { TableApi } from '../../api/table';
import type { TableInfo } from '../../generated/core';
import { swapped, type Chair, type Sitter } from '../new/seating';
import { startTable } from '../new/start';

/** Makes a table like this one, and resolves with its page's address. `here` are the seats on this device. */
export async function rematch(api: TableApi, info: TableInfo, here: number[], swap: boolean): Promise<Answer<string>> {
  const scenario = await api.scenario();
  if (!scenario.ok) return scenario;
  const { text, settings, players } = scenario.value;
  const choice = { text, settings, players: players.length ? players : undefined };
  const described = await describe(choice);
  if (!described.ok) return described;
  const { roles } = described.value;
  const sitter = (place: number): Sitter => (place === info.you ? 'me' : here.includes(place) ? 'here' : 'link');
  const chairs = info.seats
    .map((seat, place): Chair => ({
      name: seat.name,
      // A latecomer's role is not in a new game.
      roles: seat.roles.filter((id) => roles.some((role) => role.id === id)),
      sitter: seat.computer ? `computer:${seat.computer}` : sitter(place),
    }))
    .filter((chair) => chair.roles.length);
  const table = { ...choice, real_dice: info.real_dice, turn_seconds: info.turn_seconds };
  return startTable(table, swap ? swapped(chairs, roles) : chairs);
}
