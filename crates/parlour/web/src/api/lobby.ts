/** The routes that need no seat: scenarios, rulebooks and making tables. */
import type { MadeTable, Network, NewTable, ScenarioEntry, ServerInfo } from '../generated/server';
import type { Answer } from './answer';
import { call } from './http';
import { randomHex } from './identity';

export type Settings = Record<string, unknown>;

export const serverInfo = (): Promise<Answer<ServerInfo>> => call('server');
/** Looks at the network, after any change. Only someone at the server's own machine may. */
export const network = (body?: { open?: boolean; ip?: string }): Promise<Answer<Network>> => call('network', { body });
export const listScenarios = (): Promise<Answer<ScenarioEntry[]>> => call('scenarios');
export const describe = (body: NewTable): Promise<Answer<ScenarioEntry>> => call('scenarios/describe', { body });
export const openRecord = (file: Blob): Promise<Answer<MadeTable>> => call('records', { body: file });

export function rulebook(game: string): Promise<Answer<string>> {
  return call(`rulebooks/${encodeURIComponent(game)}`, { read: 'text' });
}

export function makeTable(table: NewTable): Promise<Answer<MadeTable>> {
  return call('tables', { body: { ...table, entropy: randomHex() } });
}
