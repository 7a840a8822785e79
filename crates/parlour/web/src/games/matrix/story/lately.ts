/** What a person who plays against computers has yet to read: they take their whole turn faster than anyone could. */
import type { View } from '../../../generated/matrix';
import { passages, settled, type Entry, type Passage } from './entries';

/** The arguments settled and the words said to this seat since entry `read`, in this turn or the last. Its own come first. */
export function lately(log: readonly Entry[], view: View, read: number): Passage[] {
  const began = log.filter(({ detail }) => detail?.type === 'turn').at(-2)?.id ?? 0;
  const news = passages(log, settled(view)).filter(({ entry: { id, detail }, argument }) => {
    return id > Math.max(read, began) && (argument || (detail?.type === 'talk' && detail.from !== view.me));
  });
  const isOwn = ({ argument }: Passage): boolean => argument?.by === view.me;
  return [...news.filter(isOwn), ...news.filter((passage) => !isOwn(passage))];
}
