import { box, faint, line, oval, placed, wash, type Shape } from '../shape';
import { CLOTHES, HAIR, HATS, neck } from './dress';
import { BROWS, EYES, HEADS, MARKS, MOUTHS, NOSES, WHISKERS, head } from './face';
import { lookOf, type Look } from './looks';
import { PROPS } from './props';

const RULING = Array.from({ length: 33 }, (_, row) => `M0 ${row * 3 + 2}h100`).join('');

function sitter({ skin, face, hair, hat, whiskers, clothes, mark }: Look): Shape[] {
  const [outline, eyes, brows, nose, mouth] = face;
  const locks = hair ? HAIR[hair[0]](hair[1]) : { back: [], front: [] };
  return [
    ...locks.back,
    neck(skin),
    ...CLOTHES[clothes[0]](clothes[1], clothes[2]),
    ...head(HEADS[outline], skin),
    ...EYES[eyes](skin),
    ...BROWS[brows],
    ...MOUTHS[mouth],
    ...(whiskers ? WHISKERS[whiskers[0]](whiskers[1]) : []),
    ...NOSES[nose],
    ...locks.front,
    ...(mark ? MARKS[mark] : []),
    ...(hat ? HATS[hat[0]](hat[1]) : []),
  ];
}

/** The ruled, tinted ground behind every card's picture. */
export const ground = (tint: string): Shape[] => [
  wash(box(0, 0, 100, 100), tint),
  faint(line(RULING, 0.4), 0.2),
  wash(oval(50, 48, 38, 40), '#fffbea', 0.4),
];

/** A 100 × 100 portrait: the drawing for `art`, or one made up from the name. */
export function portrait(art: string | null | undefined, name: string): Shape[] {
  const look = lookOf(art, name);
  const figure = sitter(look);
  const company = look.troop
    ? [
        ...placed(figure, -14, 6, 0.7),
        ...placed(figure, 44, 6, 0.7),
        wash(box(0, 76, 100, 24), look.clothes[1]),
        ...placed(figure, 4, 13, 0.86),
      ]
    : figure;
  return [...ground(look.ground), ...company, ...(look.props ?? []).flatMap((prop) => PROPS[prop])];
}
