/** A television's tokens are kept apart from the seats that the same browser may hold. */
import { load, save } from '../../api/storage';

export const screenToken = (id: string): string | null => load<string | null>(`table:${id}:screen`, null);

export function tuneTo(id: string, token: string): void {
  save(`table:${id}:screen`, token);
  location.replace(`#/tv?table=${encodeURIComponent(id)}`);
}
