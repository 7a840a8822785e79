/** Who wears what: the drawn cast by art key, and a look made up from any other name. */
import { named, seeded } from '../shape';
import type { CLOTHES, HAIR, HATS } from './dress';
import type { BROWS, EYES, HEADS, MARKS, MOUTHS, NOSES, WHISKERS } from './face';
import type { PROPS } from './props';

export interface Look {
  ground: string;
  skin: string;
  face: [keyof typeof HEADS, keyof typeof EYES, keyof typeof BROWS, keyof typeof NOSES, keyof typeof MOUTHS];
  hair?: [keyof typeof HAIR, string];
  hat?: [keyof typeof HATS, string];
  whiskers?: [keyof typeof WHISKERS, string];
  clothes: [keyof typeof CLOTHES, string, string];
  mark?: keyof typeof MARKS;
  props?: (keyof typeof PROPS)[];
  /** A body of men: drawn three abreast. */
  troop?: boolean;
}

const [FAIR, ROSY, OLIVE, TAN, BROWN, DARK] = ['#f6dcc0', '#f0c5a6', '#e2bb8e', '#cf9f70', '#b07c52', '#946240'];
const [POWDER, GREY, FLAX, GINGER, CHESTNUT, RAVEN] = [
  '#f1eee6',
  '#bdb9b2',
  '#e0bd62',
  '#c06a2e',
  '#74462a',
  '#33292a',
];
const [SKY, SAGE, ROSE, SAND, LILAC, SEA] = ['#bcd2dc', '#c4d2ae', '#e9c3b8', '#ead7a0', '#d0c4dc', '#b2d2c6'];
const [WHITE, RED, BLUE, GREEN, BLACK, PLUM, YELLOW] = [
  '#efe9da',
  '#b23a30',
  '#34508a',
  '#3f6b4c',
  '#34313a',
  '#74406a',
  '#e2b53e',
];

// prettier-ignore
const CAST: Record<string, Look> = {
  hesselbach: { ground: SAND, skin: FAIR, face: ['long', 'hooded', 'quizzical', 'straight', 'smirk'], hair: ['judge', GREY], clothes: ['bands', RED, RED], props: ['scales'] },
  balbi: { ground: ROSE, skin: OLIVE, face: ['heart', 'sidelong', 'raised', 'pointed', 'pursed'], hair: ['tower', '#e4dcf0'], clothes: ['cloak', BLUE, '#d9789a'], mark: 'smoked', props: ['spyglass'] },
  blucher: { ground: '#b9bdc2', skin: ROSY, face: ['square', 'beady', 'stern', 'straight', 'frown'], hair: ['wig', GREY], hat: ['tricorne', BLACK], whiskers: ['waxed', RAVEN], clothes: ['officer', BLACK, RED], mark: 'scar', props: ['cane'] },
  provosts: { ground: '#9fb0c4', skin: ROSY, face: ['square', 'sidelong', 'level', 'round', 'flat'], hair: ['cropped', CHESTNUT], hat: ['tricorne', BLACK], clothes: ['ranker', '#6c7078', BLACK], props: ['lantern'], troop: true },
  dragoons: { ground: SAGE, skin: OLIVE, face: ['oval', 'beady', 'level', 'straight', 'flat'], hair: ['cropped', RAVEN], hat: ['helmet', RAVEN], whiskers: ['curled', RAVEN], clothes: ['ranker', RED, YELLOW], props: ['horse'], troop: true },
  louven: { ground: SKY, skin: FAIR, face: ['round', 'plain', 'worried', 'small', 'flat'], hair: ['wig', GINGER], clothes: ['officer', GREEN, RED], mark: 'spectacles', props: ['dividers'] },
  maxen: { ground: SEA, skin: ROSY, face: ['round', 'wide', 'raised', 'round', 'smile'], hair: ['wig', POWDER], clothes: ['sash', WHITE, GREEN], props: ['cards'] },
  dangelo: { ground: LILAC, skin: OLIVE, face: ['oval', 'wink', 'quizzical', 'straight', 'grin'], hair: ['long', RAVEN], hat: ['plumed', PLUM], clothes: ['officer', WHITE, PLUM], props: ['bills'] },
  herental: { ground: SAND, skin: FAIR, face: ['long', 'sidelong', 'worried', 'pointed', 'flat'], hair: ['wig', CHESTNUT], hat: ['tricorne', '#6a5a48'], clothes: ['officer', WHITE, BLUE], props: ['cockades'] },
  sudrovich: { ground: SKY, skin: ROSY, face: ['square', 'merry', 'level', 'straight', 'grin'], hair: ['cropped', FLAX], hat: ['fur', RED], whiskers: ['full', '#b98d45'], clothes: ['officer', WHITE, RED], props: ['sabre'] },
  kunagunda: { ground: SAGE, skin: ROSY, face: ['round', 'hooded', 'quizzical', 'small', 'smile'], hair: ['plaits', FLAX], hat: ['garland', '#6f93d0'], clothes: ['bodice', GREEN, RED], props: ['daisy'] },
  'lady-maxen': { ground: '#a9bfd8', skin: FAIR, face: ['heart', 'upward', 'worried', 'small', 'pursed'], hair: ['tower', POWDER], hat: ['plumes', '#e58fa2'], clothes: ['gown', '#c9607c', SKY], mark: 'patch', props: ['fan'] },
  maria: { ground: SAND, skin: TAN, face: ['heart', 'plain', 'level', 'small', 'smile'], hat: ['veil', BLACK], clothes: ['habit', '#6b4a32', WHITE], props: ['loaf'] },
  magdelena: { ground: ROSE, skin: OLIVE, face: ['heart', 'sidelong', 'raised', 'small', 'smirk'], hair: ['long', CHESTNUT], hat: ['riding', GREEN], clothes: ['civil', '#2f7272', YELLOW], props: ['book', 'notes'] },
  hans: { ground: SKY, skin: FAIR, face: ['round', 'plain', 'raised', 'small', 'grin'], hair: ['mop', GINGER], clothes: ['bodice', '#8a6a42', BLUE], mark: 'freckles', props: ['horse'] },
  zorba: { ground: '#f0c987', skin: ROSY, face: ['oval', 'shut', 'raised', 'straight', 'singing'], hair: ['curly', CHESTNUT], clothes: ['bodice', PLUM, YELLOW], props: ['tankard', 'notes'] },
  karl: { ground: SEA, skin: TAN, face: ['long', 'hooded', 'stern', 'pointed', 'flat'], hair: ['cropped', GREY], hat: ['broad', BLACK], clothes: ['civil', YELLOW, BLUE], mark: 'spectacles', props: ['letter'] },
  munchausen: { ground: LILAC, skin: ROSY, face: ['long', 'upward', 'raised', 'pointed', 'grin'], hair: ['wig', POWDER], hat: ['tricorne', GREEN], whiskers: ['curled', GINGER], clothes: ['sash', RED, WHITE], props: ['aces', 'cannonball'] },
  ludwig: { ground: '#e3b590', skin: FAIR, face: ['long', 'wide', 'stern', 'straight', 'singing'], hair: ['mop', POWDER], clothes: ['bands', BLACK, BLACK], props: ['tome'] },
  dog: { ground: SAGE, skin: ROSY, face: ['round', 'beady', 'level', 'round', 'flat'], hair: ['cropped', FLAX], hat: ['mitre', RED], clothes: ['ranker', WHITE, RED], mark: 'straw', props: ['bayonet'] },
};

export const PORTRAIT_KEYS: string[] = Object.keys(CAST);

/** A name says nothing sure about its owner, so made-up looks have no whiskers, and dress for no one period. */
function invent(name: string): Look {
  const next = seeded(name);
  const pick = <const T>(first: T, ...rest: T[]): T => rest[Math.floor(next() * (rest.length + 1))] ?? first;
  const cloth = (): string => pick(RED, BLUE, GREEN, BLACK, PLUM, YELLOW, '#2f7272', '#8a6a42');
  return {
    ground: pick(SKY, SAGE, ROSE, SAND, LILAC, SEA),
    skin: pick(FAIR, ROSY, OLIVE, TAN, BROWN, DARK),
    face: [
      pick('oval', 'round', 'long', 'heart'),
      pick('plain', 'sidelong', 'hooded', 'merry', 'upward'),
      pick('level', 'raised', 'quizzical', 'worried'),
      pick('small', 'straight', 'round'),
      pick('smile', 'smirk', 'flat', 'grin'),
    ],
    hair: [pick('cropped', 'mop', 'curly', 'long'), pick(GREY, FLAX, GINGER, CHESTNUT, RAVEN, RAVEN)],
    hat: next() < 0.2 ? ['cap', cloth()] : undefined,
    clothes: [pick('jersey', 'jacket', 'jacket', 'scarf'), cloth(), cloth()],
    mark: pick(undefined, undefined, 'spectacles', 'freckles'),
  };
}

export const lookOf = (art: string | null | undefined, name: string): Look => named(CAST, art) ?? invent(name);
