import type { Action, Detail, Preview, View } from '../../generated/nutcracker';
import type { Table } from '../table';

export type BattleTable = Table<View, Action, Detail, Preview>;
