/** Buildings and ornaments, each standing on the origin. */
import { GOLD, INK, LINEN, WAX, box, line, mirrored, oval, solid, transformed, type Shape } from '../shape';

const STONE = '#f3e3bd';
const COPPER = '#7fb09c';
const TILE = '#c5604c';
const windows = (from: number, count: number, y: number, step = 7): Shape =>
  line(Array.from({ length: count }, (_, n) => `M${from + n * step} ${y}v-3.5`).join(''), 2, '#5d6570');

/** 220 wide, 50 high. */
export const PALACE: Shape[] = [
  ...mirrored(
    [
      solid(box(18, -18, 66, 18), STONE, 0.8),
      solid('M18-18l3-7h63v7z', COPPER, 0.8),
      windows(25, 8, -3),
      windows(25, 8, -11),
      solid(box(82, -24, 28, 24), STONE, 0.8),
      solid('M80-24q7-2 8-10h16q1 8 8 10z', COPPER, 0.8),
      line('M96-34v-5', 1.6, GOLD),
      windows(89, 3, -4),
      windows(89, 3, -15),
    ],
    0,
  ),
  solid('M-14-28c-7-12 10-12 11-17h6c1 5 18 5 11 17z', COPPER, 0.8),
  solid(box(-19, -26, 38, 26), LINEN, 0.8),
  solid('M-22-25l22-9l22 9z', STONE, 0.8),
  line('M-15 0v-24M-10 0v-24M10 0v-24M15 0v-24', 0.7),
  solid('M-5 0v-11a5 5 0 0 1 10 0v11z', '#5d4632', 0.7),
  solid('M-4-45l-2-6l4 2l2-4l2 4l4-2l-2 6z', GOLD, 0.6),
];

/** The city seen from the river: 130 wide, 54 high. */
export const SKYLINE: Shape[] = [
  solid('M-52 0v-28h2v-9h2l2-13l2 13h2v9h2v28z', STONE, 0.7),
  solid('M-40 0v-15h26v15z', STONE, 0.7),
  solid('M-40-15l3-6h20l3 6z', COPPER, 0.7),
  solid('M-6-20c7-3 4-18 13-21v-7l3-6l3 6v7c9 3 6 18 13 21z', '#d8caa6', 0.7),
  solid('M-9 0v-25l2-5l2 5v5h30v-5l2-5l2 5v25z', STONE, 0.7),
  line('M4-22q0-12 4-18M16-22q0-12-4-18M-46-30v-4M-46-18v-5', 0.6),
  solid('M31 0v-11h22v11zM-65 0v-10h13v10zM53 0v-26h8v26z', STONE, 0.7),
  solid('M31-11l3-6h19v6zM-66-10l4-6h10v6z', TILE, 0.7),
  solid('M52-26q0-6 4-7l1-9l1 9q4 1 4 7z', COPPER, 0.7),
  windows(-35, 3, -5, 8),
  windows(-1, 4, -8),
  windows(36, 3, -4, 6),
];

/** Gables and a windmill, 120 wide. */
export const SUBURB: Shape[] = [
  ...[-60, -44, -28].flatMap((x, index) => [
    solid(`M${x} 0v${-16 - (index % 2) * 6}l8-10l8 10V0z`, index % 2 ? LINEN : STONE, 0.7),
    windows(x + 5, 2, -8, 6),
  ]),
  solid(box(-12, -12, 32, 12), STONE, 0.7),
  solid('M-12-12v-8h28l5 8z', TILE, 0.7),
  windows(-6, 4, -4),
  solid('M34 0l4-24q5-7 10 0l4 24z', LINEN, 0.7),
  ...[30, 120, 210, 300].flatMap((turn) =>
    transformed([solid('M0 0v-19h5v14h-5', STONE, 0.6)], `translate(43 -25) rotate(${turn})`),
  ),
];

/** 60 across, centred on the origin. */
export const COMPASS: Shape[] = [
  solid(oval(0, 0, 20), '#f7efd8', 0.7),
  line(oval(0, 0, 17), 0.4),
  ...[45, 135, 225, 315, 90, 180, 270, 0].flatMap((turn) =>
    transformed(
      [solid('M0 0l-4-5l4-24z', turn === 0 ? WAX : INK, 0.5), solid('M0 0l4-5l-4-24z', turn % 90 ? GOLD : LINEN, 0.5)],
      `rotate(${turn}) scale(${turn % 90 ? 0.65 : 1})`,
    ),
  ),
  line('M-3-32v-7l6 7v-7', 1.1),
];

export const BARGE: Shape[] = [solid('M-10-3h21l-4 5h-14z', '#8a5a33', 0.6), solid('M0-4v-15q10 7 8 14z', LINEN, 0.6)];
