/** Lays a draft, sound or not, on the game's own map. Each id is a path, such as `places[2]`. */
import type { CounterDraft } from '../../../generated/matrix';
import type { Subject } from '../art/picture';
import { faceOf } from '../map/field/face.svelte';
import { factionTint, type Chart, type Field, type Piece } from '../map/piece';
import type { MatrixDraft } from '../draft';
import { pathText } from '../../../editor/path';

type Shown = Pick<
  MatrixDraft,
  'art' | 'picture' | 'places' | 'characters' | 'treasures' | 'factions' | 'counters' | 'links'
>;

export interface Pictured {
  name: string;
  art?: string | null;
  picture?: string | null;
}

/** A picture is shown only from a `data:` address, so that a file cannot make the page fetch anything. */
export const imageOf = (picture?: string | null): string | null =>
  /^data:image\/(png|jpeg|webp);base64,/.test(picture ?? '') ? (picture ?? null) : null;

export function subjectOf(kind: Subject['kind'], { name, art, picture }: Pictured): Subject & { name: string } {
  return { kind, name, art, image: imageOf(picture) };
}

export function counterImage(
  { factions = [] }: Shown,
  { name, symbol, marker, strength, faction }: CounterDraft,
): string {
  const tint = factionTint(
    factions,
    factions.findIndex((each) => each.name === faction),
  );
  return faceOf({ name, symbol, marker, strength, tint });
}

/** Whether players will be given a map that things can be put anywhere on. */
export const hasField = ({ picture, counters, links, places }: Shown): boolean =>
  Boolean(picture || counters?.length || links?.length || places?.some(({ outline }) => outline?.length));

function fieldOf(draft: Shown): Field {
  const regions = (draft.places ?? []).flatMap(({ outline, colour }, n) =>
    outline?.length ? [{ place: `places[${n}]`, outline, colour: colour ? factionTint([{ colour }], 0) : null }] : [],
  );
  const links = (draft.links ?? []).map(({ between: [from, to], kind = 'road' }): Field['links'][number] => ({
    between: [placeId(draft, from), placeId(draft, to)],
    kind,
  }));
  return { regions, links };
}

function placeId({ places = [] }: Shown, name?: string | null): string {
  const index = places.findIndex((place) => place.name === name);
  return index < 0 ? '' : pathText(['places', index]);
}

/** Every card. One with no `place` or `position` is off the map. */
export function piecesOf(draft: Shown): Piece[] {
  const { characters = [], treasures = [], factions = [] } = draft;
  const at = (key: string, place?: string | null): Pick<Piece, 'key' | 'card' | 'place'> => ({
    key,
    card: key,
    place: placeId(draft, place),
  });
  const cast = characters.map((card, n): Piece => {
    const seat = factions.findIndex(({ name }) => name === card.faction);
    return {
      ...subjectOf('character', card),
      ...at(`characters[${n}]`, card.place),
      owner: card.faction && seat >= 0 ? { name: card.faction, seat } : undefined,
      under: treasures.filter(({ holder }) => holder === card.name).map((held) => subjectOf('treasure', held)),
    };
  });
  const lying = treasures.flatMap((card, n): Piece[] =>
    card.holder ? [] : [{ ...subjectOf('treasure', card), ...at(`treasures[${n}]`, card.place) }],
  );
  const counters = (draft.counters ?? []).map((counter, n): Piece => ({
    kind: 'character',
    name: counter.name,
    image: counterImage(draft, counter),
    ...at(`counters[${n}]`, counter.place),
    position: counter.position,
    counter: { ...counter, faction: counter.faction ?? undefined },
    veiled: counter.hidden,
    movable: true,
  }));
  return [...cast, ...lying, ...counters];
}

export function chartOf(draft: Shown, field = hasField(draft)): Chart {
  const { places = [], art = null } = draft;
  const outer = new Map(places.map((place, n) => [`places[${n}]`, placeId(draft, place.inside)]));
  const insideItself = (id: string): boolean => {
    let at = id;
    return places.some(() => (at = outer.get(at) ?? '') === id);
  };
  const locales = places.map((place, n) => {
    const id = `places[${n}]`;
    return {
      id,
      name: place.name,
      art: place.art ?? (art && (place.id ?? place.name.toLowerCase())),
      parent: (!insideItself(id) && outer.get(id)) || null,
      links: (place.links ?? []).map((name) => placeId(draft, name)),
      position: place.position,
    };
  });
  const pieces = piecesOf(draft).filter(({ place, position }) => place || position);
  return { art, field: field ? fieldOf(draft) : null, picture: imageOf(draft.picture), places: locales, pieces };
}
