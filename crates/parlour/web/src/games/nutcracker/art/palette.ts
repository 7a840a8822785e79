/** The toy theatre's paintbox. Sides differ in outline and lightness too, so greyscale loses nothing. */
export const paint = {
  ink: '#2a1820',
  white: '#fffaf0',
  skin: '#ffdcb8',
  blush: '#f4868a',
  red: '#d42a34',
  wine: '#8e1626',
  blue: '#2b4fb0',
  sky: '#7dbbf0',
  violet: '#6b34a0',
  green: '#2f8f4e',
  fir: '#17643c',
  gold: '#f7c23c',
  brass: '#c98a1b',
  cheese: '#ffd94a',
  steel: '#e2eaf2',
  wood: '#8a5028',
  fur: '#959bb0',
  darkFur: '#646880',
  belly: '#e9e6ee',
  pink: '#f7aebb',
} as const;

/** The ink line round every piece, for spreading on its outermost group. */
export const outline = {
  stroke: paint.ink,
  'stroke-width': 2.4,
  'stroke-linejoin': 'round',
  'stroke-linecap': 'round',
} as const;

const weapons = ['pike', 'halberd', 'sword', 'club'] as const;
export type Weapon = (typeof weapons)[number];

/** Each Mouse keeps one weapon for the whole battle. */
export function weaponOf(number: number): Weapon {
  return weapons[number % weapons.length] ?? 'pike';
}
