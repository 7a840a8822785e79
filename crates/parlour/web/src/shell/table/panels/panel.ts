import type { TableInfo } from '../../../generated/core';
import type { Room } from '../room.svelte';

/** What each of the table's dialogs is given. */
export interface PanelProps {
  room: Room;
  info: TableInfo;
  onclose: () => void;
}
