/** Turns a view into cards on a map. */
import type { CharacterView, TreasureView, View, Whereabouts } from '../../../generated/matrix';
import type { Subject } from '../art/picture';
import { pictureAt } from '../art/pictures.svelte';
import { faceOf } from '../map/field/face.svelte';
import { factionTint, type Chart, type Piece } from '../map/piece';
import { campName, nameOf, type CardView } from '../words';

const subject = (kind: Subject['kind'], { art, name, picture }: CardView): Subject & { name: string } => ({
  kind,
  art,
  name,
  image: pictureAt(picture),
});
const treasure = (card: TreasureView): Subject & { name: string } =>
  subject(card.nature === 'secret' ? 'secret' : 'treasure', card);

export const tintOf = ({ factions }: View, faction: string | null): string =>
  factionTint(
    factions,
    factions.findIndex(({ id }) => id === faction),
  );

function figure(view: View, card: CharacterView): Subject & { name: string } {
  const { name, counter } = card;
  if (!counter) return subject('character', card);
  const { symbol, marker, strength, faction } = counter;
  return { kind: 'character', name, image: faceOf({ name, symbol, marker, strength, tint: tintOf(view, faction) }) };
}

export function subjectOf(view: View, id: string | null | undefined): Subject | undefined {
  const character = view.characters.find((card) => card.id === id);
  const thing = view.treasures.find((card) => card.id === id);
  return character ? figure(view, character) : thing && treasure(thing);
}

export const heldBy = (view: View, id: string): TreasureView[] =>
  view.treasures.filter(({ holders }) => holders.includes(id));

function standing(view: View, card: CharacterView, { place, position, controller, captor }: Whereabouts): Piece {
  return {
    ...figure(view, card),
    position,
    counter: card.counter ? { ...card.counter, faction: campName(view, card.counter.faction) } : undefined,
    key: card.id,
    card: card.id,
    place: place ?? '',
    owner: controller ? { name: nameOf(view, controller), seat: controller - 1 } : undefined,
    mine: controller !== null && controller === view.me,
    prisoner: captor !== null,
  };
}

const ghost = (piece: Piece): Piece => ({ ...piece, key: `seeming ${piece.key}`, ghost: true });

/** Every card in play. One with no `place` or `position` is off the map. */
export function piecesOf(view: View): Piece[] {
  const movable = new Set(view.may.place);
  const cast = view.characters.flatMap((card): Piece[] => {
    const { seems } = card;
    const real = {
      ...standing(view, card, card),
      veiled: card.veiled,
      movable: movable.has(card.id),
      under: heldBy(view, card.id).map((held) => ({ ...treasure(held), veiled: held.veiled })),
    };
    const apart = seems?.place !== card.place || String(seems.position) !== String(card.position);
    const elsewhere = (seems?.place || seems?.position) && !seems.removed && (card.removed || apart);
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
  const { art, picture, geography } = view;
  if (view.places.length === 0 && !geography) return null;
  const places = view.places.map(({ id, name, parent, links, position, ...place }) => ({
    id,
    name,
    parent,
    links,
    position,
    art: place.art ?? (art && id),
  }));
  return {
    art,
    field: geography,
    picture: pictureAt(picture),
    places,
    pieces: piecesOf(view).filter(({ place, position }) => place || position),
  };
}
