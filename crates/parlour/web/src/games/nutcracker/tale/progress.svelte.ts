/** Who is playing story mode on this device, and what each child has won. */
import { isStored, load, save } from '../../../api/storage';
import { isEarned, starsOf } from '../child/quest';
import { sideOf } from '../scene';
import type { BattleTable } from '../table';
import { FACES, faultIn, merged, type Album, type Face, type Stars } from './album';
import { chapterAt } from './chapters';

const [ALBUM, CHILD] = ['story:album', 'story:child'];

function storedAlbum(): Album {
  const album = load<unknown>(ALBUM, {});
  return faultIn(album) ? {} : (album as Album);
}

class Progress {
  album: Album = $state.raw(storedAlbum());
  child: Face = $state(FACES.find((face) => face === load<unknown>(CHILD, null)) ?? FACES[0]);

  /** The chapter whose toy has just been won, until the shelf has shown it off. */
  newest: number | undefined;

  get stars(): Stars {
    return this.album[this.child] ?? {};
  }

  /** False if this browser has refused to store the stars. */
  get kept(): boolean {
    return isStored(ALBUM);
  }

  choose(child: Face): void {
    this.child = child;
    save(CHILD, child);
  }

  /** Starts from what is stored now, since another tab may have added to it. */
  add(more: Album): void {
    this.#keep(merged(storedAlbum(), more));
  }

  clear(child: Face): void {
    this.#keep({ ...storedAlbum(), [child]: {} });
  }

  /** Follows a table. A chapter is the child's who first opened it, and a win goes into her album once. */
  watch(table: BattleTable): void {
    const [chapter, { view }] = [chapterAt(table), table];
    if (!chapter) return;
    const key = `${table.key}:story`;
    const { child, counted } = load(key, { child: this.child, counted: false });
    const won = !!view.ending && view.ending.winner === sideOf(view);
    save(key, { child, counted: won });
    if (!won || counted) return;
    const stars = starsOf(view).flatMap((star, n) => (isEarned(view, star) ? n + 1 : []));
    this.newest = chapter.number;
    this.add({ [child]: { [chapter.number]: stars } });
  }

  #keep(album: Album): void {
    save(ALBUM, album);
    this.album = album;
  }
}

export const progress = new Progress();
