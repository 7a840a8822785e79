/** Story mode's ten chapters. Each is the built-in scenario `chapter-N`, which has its title, words and stars. */
import type { Side } from '../../../generated/nutcracker';
import type { Picture } from '../child/picture';
import type { BattleTable } from '../table';
import type { ToyName } from './Toy.svelte';

export interface Chapter {
  number: number;
  scenario: string;
  /** The side that the child plays. */
  side: Side;
  /** Its stop on the map. */
  pictures: Picture[];
  toy: { name: ToyName; words: string };
}

export const MAP = '#/story/nutcracker';

const STOPS: [pictures: Picture[], toy: ToyName, words: string, side?: Side][] = [
  [['tree', { kind: 'clara' }], 'doll', 'a doll'],
  [['box'], 'drum', 'a drum'],
  [[{ kind: 'soldiers' }, { kind: 'mice', pose: 'fleeing' }], 'horse', 'a rocking horse'],
  [[{ kind: 'clara' }, { kind: 'soldiers', pose: 'fallen' }], 'bear', 'a teddy bear'],
  [[{ kind: 'cannon' }, 'cheese'], 'top', 'a spinning top'],
  [['shoe', { kind: 'king', pose: 'stunned' }], 'jack', 'a jack-in-the-box'],
  [[{ kind: 'clara', pose: 'captive' }], 'swan', 'a swan'],
  [[{ kind: 'cannon', pose: 'captured' }, { kind: 'mice' }], 'train', 'a train'],
  [[{ kind: 'king' }], 'mouse', 'a clockwork mouse', 'mice'],
  [[{ kind: 'prince' }, { kind: 'king' }], 'castle', 'a marzipan castle'],
];

export const chapters: Chapter[] = STOPS.map(([pictures, name, words, side = 'toys'], n) => {
  return { number: n + 1, scenario: `chapter-${n + 1}`, side, pictures, toy: { name, words } };
});

/** The chapter that is played at a table, if story mode began it. */
export function chapterAt({ guided, view }: BattleTable): Chapter | undefined {
  return guided ? chapters.find(({ number }) => number === view.script.story.chapter) : undefined;
}
