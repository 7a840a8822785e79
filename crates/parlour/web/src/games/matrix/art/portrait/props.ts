/** What a sitter holds up, in the card's lower corners. */
import { GOLD, INK, LINEN, WAX, box, line, oval, placed, solid, transformed, wash, type Shape } from '../shape';

const WOOD = '#8a5a33';
const STEEL = '#c5ccd0';
const pole = (d: string, tint: string, width = 2.6): Shape[] => [line(d, width + 1.8), line(d, width, tint)];
const HEART = 'M0 4c-8-5-3-10 0-5c3-5 8 0 0 5z';
const card = (turn: number): Shape[] =>
  transformed(
    [solid(box(-6, -24, 13, 20), LINEN, 0.9), ...placed([wash(HEART, WAX)], 0, -17, 0.8)],
    `translate(79 94) rotate(${turn})`,
  );

export const PROPS = {
  scales: [
    ...pole('M83 98v-38M72 66l22-5', GOLD, 1.4),
    line('M72 66l-5 13M72 66l5 13M94 61l-4 11M94 61l4 11', 0.6),
    solid('M66 79h12q-6 7-12 0zM89 72h10q-5 6-10 0z', GOLD, 0.8),
  ],
  spyglass: transformed(
    [
      solid(box(-2.5, -8, 5, 14), GOLD),
      solid(box(-4, -24, 8, 16), WOOD),
      solid(box(-5.5, -40, 11, 16), GOLD),
      solid(oval(0, -40, 5.5, 2), '#bfe0e6'),
    ],
    'translate(74 94) rotate(20)',
  ),
  cane: [...pole('M74 102l13-44', '#2c2a33'), solid(oval(87.5, 56, 4), STEEL)],
  lantern: [
    line(oval(83, 63, 4), 1.3),
    wash(oval(83, 82, 15), '#ffe58a', 0.45),
    solid('M75 73l8-7l8 7z', '#4a4a4a'),
    solid(box(76, 73, 14, 18), '#ffdf7a'),
    solid('M83 78q5 8 0 10q-5-2 0-10z', '#e8772e', 0.5),
    solid(box(74, 91, 18, 3), '#4a4a4a'),
  ],
  horse: [
    solid('M100 102v-36q-3-10-11-11l-3-8l-3 9q-7 8-12 24q0 7 7 6q4-3 8-9q-2 14-6 25z', '#9a6238'),
    solid('M89 55q12 0 13 14v14q-5-8-6-15q-5-4-7-13z', '#3d2b20'),
    wash(oval(83, 66, 1.4), INK),
    line('M73 75l8 5M88 60l-7 20M74 81h.1', 1),
  ],
  dividers: [...pole('M73 96l10-32l10 32', STEEL, 1.6), line('M76 84q7 4 14 0', 1.2), solid(oval(83, 63, 3.4), GOLD)],
  /** Held with the faces outwards. */
  cards: [...card(-24), ...card(0), ...card(24)],
  aces: [...transformed(card(0), 'translate(-9 -62) rotate(22 79 94)'), ...card(14)],
  bills: [
    solid('M72 64h20v30q0 6 5 8h-20q-5-2-5-8z', LINEN),
    line('M76 70h12M76 75h9M76 80h12M76 85h7', 0.8),
    line('M76 92h13M77 95h13', 1.2, WAX),
  ],
  cockades: [
    ...placed(
      [solid(oval(0, 0, 7.5), LINEN), solid(oval(0, 0, 3), '#3f62a8', 0.7), line('M-2 8l-2 7M2 8l2 7', 2.2, '#3f62a8')],
      19,
      84,
    ),
    ...placed(
      [solid(oval(0, 0, 7.5), '#2c2a33'), solid(oval(0, 0, 3), WAX, 0.7), line('M-2 8l-2 7M2 8l2 7', 2.2, WAX)],
      81,
      84,
    ),
  ],
  sabre: [solid('M79 88q10-20 7-44q8 22-2 46z', STEEL), ...pole('M74 86l14 6M81 90l-4 10', GOLD, 2)],
  daisy: [
    line('M80 102q4-14 2-26', 1.8, '#4d7a3a'),
    ...[0, 45, 90, 225, 270, 315].flatMap((turn) =>
      transformed([solid(oval(0, -7, 2.5, 5), LINEN, 0.7)], `translate(82 72) rotate(${turn})`),
    ),
    solid(oval(82, 72, 3.4), GOLD, 0.8),
    solid(oval(92, 90, 2, 4), LINEN, 0.7),
  ],
  fan: [
    solid('M76 99l-16-22q18-16 38 2z', '#f3d9dc'),
    line('M76 99l-8-26M76 99l1-28M76 99l9-26M76 99l16-23', 0.6),
    line('M63 79q15-12 32 2', 1.6, GOLD),
  ],
  loaf: transformed(
    [solid(oval(0, 0, 14, 8), '#d29a52'), line('M-7-4l3 6M-1-5l3 7M5-4l3 6', 1.2, '#f6e2b4')],
    'translate(79 89) rotate(-28)',
  ),
  book: [
    solid('M64 78l16 3l17-5v21l-17 5l-16-3z', '#7a2f35'),
    solid('M66 75q8-1 14 5q6-8 15-7v20q-9 0-15 6q-6-5-14-4z', LINEN, 0.8),
    line('M80 80v19M69 82l8 2M69 87l8 2M84 82l8-3M84 87l8-3', 0.6),
  ],
  notes: [
    line('M80 48v-14l10-3v14M15 56v-13q4 1 5 5', 1.4),
    wash(oval(77.5, 48, 3, 2.3) + oval(87.5, 45, 3, 2.3) + oval(12.5, 56, 3, 2.3), INK),
  ],
  tankard: [
    line('M89 79c10 0 10 14 0 14', 2.6),
    solid(box(72, 75, 17, 23), STEEL),
    line('M72 81h17M72 93h17', 0.7),
    solid('M71 76q-3-7 4-7q4-5 8-1q9-1 7 8z', LINEN, 0.9),
  ],
  letter: transformed(
    [solid(box(-14, -9, 28, 19), LINEN), line('M-14-9l14 11l14-11', 0.8), solid(oval(0, 2, 3.2), WAX, 0.6)],
    'translate(79 84) rotate(-14)',
  ),
  cannonball: [
    line('M3 32h5M1 38h5M4 44h4', 1),
    solid(oval(17, 40, 7), '#3c3c42'),
    line('M17 35.5q3 .5 4 3', 1, LINEN),
  ],
  tome: [solid(box(71, 68, 22, 30), '#4a2c22'), line('M82 74v17M77 80h10', 2, GOLD), line('M91 70v26', 1, LINEN)],
  bayonet: [
    ...pole('M84 102v-44', WOOD, 3.4),
    solid('M85 58v-6l2-26l2 26z', STEEL, 0.8),
    solid('M81 26q-8-8-1-8q3-7 6 0q7 2-1 7z', '#f0c64f', 0.7),
  ],
};
