/** The routes that need no seat: scenarios, rulebooks and making tables. */
import type { About, RoleCard, SeatPlan, Setting } from '../generated/core';
import type { Answer } from './answer';
import { call } from './http';
import { randomHex } from './identity';

export type Settings = Record<string, unknown>;

export interface ServerInfo {
  version: string;
  address: string | null;
  needs_key: boolean;
}

export interface Listing {
  name: string;
  game: string;
  about: About;
  settings: Setting[];
  values: Settings;
}

export type Description = Listing & { roles: RoleCard[] };

/** A scenario by name or by its file's text, with a table's own settings and players. */
export type ScenarioChoice = ({ scenario: string } | { text: string }) & {
  settings?: Settings;
  players?: number | string[];
};

export type NewTable = ScenarioChoice & { seats?: SeatPlan[]; real_dice?: boolean; turn_seconds?: number | null };

export interface MadeTable {
  id: string;
  host: string;
  watch: string;
  seats: { name: string; roles: string[]; token: string | null }[];
}

export const serverInfo = (): Promise<Answer<ServerInfo>> => call('server');
export const listScenarios = (): Promise<Answer<Listing[]>> => call('scenarios');
export const describe = (body: ScenarioChoice): Promise<Answer<Description>> => call('scenarios/describe', { body });
export const openRecord = (file: Blob): Promise<Answer<MadeTable>> => call('records', { body: file });

export function rulebook(game: string): Promise<Answer<string>> {
  return call(`rulebooks/${encodeURIComponent(game)}`, { read: 'text' });
}

export function makeTable(table: NewTable): Promise<Answer<MadeTable>> {
  return call('tables', { body: { ...table, entropy: randomHex() } });
}
