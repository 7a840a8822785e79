import { portrait } from './portrait';
import type { Shape } from './shape';
import { SEALED, treasure } from './treasures';

export interface Subject {
  kind: 'character' | 'treasure' | 'secret';
  art?: string | null;
  name?: string;
  /** The scenario's own picture or a counter's face, as a `data:` URL. It replaces the drawing. */
  image?: string | null;
}

export function picture({ kind, art, name = '' }: Subject): Shape[] {
  if (kind === 'character') return portrait(art, name);
  return kind === 'treasure' ? treasure(art) : SEALED;
}
