/** Turns a view into cards on a map. */
import type { CharacterView, TreasureView, View, Whereabouts } from '../../../generated/matrix';
import type { Subject } from '../art/picture';
import type { Chart, Piece } from '../map/piece';
import { nameOf, type CardView } from '../words';

const subject = (kind: Subject['kind'], { art, name, picture }: CardView): Subject & { name: string } => ({
  kind,
  art,
  name,
  image: picture,
});
const treasure = (card: TreasureView): Subject & { name: string } =>
  subject(card.nature === 'secret' ? 'secret' : 'treasure', card);

export function subjectOf(view: View, id: string | null | undefined): Subject | undefined {
  const character = view.characters.find((card) => card.id === id);
  const thing = view.treasures.find((card) => card.id === id);
  return character ? subject('character', character) : thing && treasure(thing);
}

export const heldBy = (view: View, id: string): TreasureView[] =>
  view.treasures.filter(({ holders }) => holders.includes(id));

function standing(view: View, card: CharacterView, { place, controller, captor }: Whereabouts): Piece {
  return {
    ...subject('character', card),
    key: card.id,
    card: card.id,
    place: place ?? '',
    owner: controller ? { name: nameOf(view, controller), seat: controller - 1 } : undefined,
    mine: controller !== null && controller === view.me,
    prisoner: captor !== null,
  };
}

const ghost = (piece: Piece): Piece => ({ ...piece, key: `seeming ${piece.key}`, ghost: true });

/** Every card in play. One with an empty `place` is off the map. */
export function piecesOf(view: View): Piece[] {
  const cast = view.characters.flatMap((card): Piece[] => {
    const { seems } = card;
    const real = {
      ...standing(view, card, card),
      veiled: card.veiled,
      under: heldBy(view, card.id).map((held) => ({ ...treasure(held), veiled: held.veiled })),
    };
    const elsewhere = seems?.place && !seems.removed && (card.removed || seems.place !== card.place);
    return [...(card.removed ? [] : [real]), ...(elsewhere ? [ghost(standing(view, card, seems))] : [])];
  });
  const things = view.treasures.flatMap((card): Piece[] => {
    const lying = (place: string | null): Piece => ({
      ...treasure(card),
      key: card.id,
      card: card.id,
      place: place ?? '',
    });
    const real =
      card.place !== null || card.holders.length === 0 ? [{ ...lying(card.place), veiled: card.veiled }] : [];
    return card.seems?.place && card.seems.place !== card.place ? [...real, ghost(lying(card.seems.place))] : real;
  });
  return [...cast, ...things];
}

export function chartOf(view: View): Chart | null {
  const { art, picture } = view;
  if (view.places.length === 0 && !picture) return null;
  const places = view.places.map(({ id, name, parent, links, position, ...place }) => ({
    id,
    name,
    parent,
    links,
    position,
    art: place.art ?? (art && id),
  }));
  return { art, picture, places, pieces: piecesOf(view).filter(({ place }) => place) };
}
