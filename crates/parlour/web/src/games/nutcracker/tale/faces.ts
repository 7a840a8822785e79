/** How each child's picture is drawn and named. */
import type { Picture } from '../child/picture';
import type { Face } from './album';

export const faces: Record<Face, { name: string; picture: Picture }> = {
  clara: { name: 'Clara', picture: { kind: 'clara' } },
  prince: { name: 'The Prince', picture: { kind: 'prince' } },
  hussar: { name: 'The Hussar', picture: { kind: 'soldiers', troop: { picture: 'hussar' } } },
  gingerbread: { name: 'The Gingerbread Man', picture: { kind: 'soldiers', troop: { picture: 'gingerbread' } } },
  mouse: { name: 'The Mouse', picture: { kind: 'mice' } },
  king: { name: 'The Mouse King', picture: { kind: 'king' } },
};
