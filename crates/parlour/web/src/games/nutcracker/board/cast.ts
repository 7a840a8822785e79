/** Gives every piece its stand on the whole board. */
import { BOX, byPlace, KITCHEN, type Piece } from '../scene';
import type { Cell } from './camera';
import { arrange, type Crowd } from './crowd';
import type { Places } from './places';

type Arranger = (pieces: Piece[]) => Crowd;

function shifted({ stands, tallies }: Crowd, { x, y }: Cell, key: string): Crowd {
  return {
    stands: stands.map((s) => ({ ...s, x: x + s.x, y: y + s.y })),
    tallies: tallies.map((t) => ({ ...t, key: `${key} ${t.key}`, x: x + t.x, y: y + t.y })),
  };
}

/** Everyone in the box is out of sight, with one number for them all. */
function boxed(pieces: Piece[], stand: Arranger): Crowd {
  const troops = pieces.filter(({ kind }) => kind !== 'cannon');
  const { tallies } = stand(troops.map((piece) => ({ ...piece, troop: undefined })));
  const stands = pieces.map((piece) => ({ piece, x: 0.5, y: 0.5, scale: 0.5, seen: false }));
  return { stands, tallies };
}

/** The Mice spread along the Kitchen, under one number, and anyone else stands at its end. */
function kitchen(places: Places, pieces: Piece[], stand: Arranger): Crowd[] {
  const { x, y, width, height } = places.plan.kitchen;
  const span = Math.max(width, height);
  const cell = (along: number): Cell => (width > 1 ? { x: x + along, y } : { x, y: y + along });
  const isWaiting = ({ kind, pose, troop, bears }: Piece): boolean =>
    kind === 'mice' && pose === 'ready' && !troop && !bears?.length;
  const mice = pieces.filter(isWaiting);
  const others = pieces.filter((piece) => !isWaiting(piece));
  const inset = span > 3 ? 0.5 : 0;
  const front = mice.length > 4 && span >= 3 ? mice.slice(0, Math.ceil(mice.length / 2)) : [];
  const last = cell(Math.min(span - 1, inset + (front.length ? 2 : 1)));
  return [
    shifted(stand(others), cell(inset), KITCHEN),
    { ...shifted(stand(front), cell(inset + 1), ''), tallies: [] },
    {
      stands: shifted(stand(mice.slice(front.length)), last, '').stands,
      tallies: shifted(stand(mice), last, 'waiting').tallies,
    },
  ];
}

/** Stands come in the order of their ids, so that the page never reorders a moving figure. */
export function cast(places: Places, pieces: Piece[], free: ReadonlySet<number>, abreast: number): Crowd {
  const stand: Arranger = (some) => arrange(some, free, abreast);
  const crowds = [...byPlace(pieces)].flatMap(([place, here]) => {
    if (place === KITCHEN) return kitchen(places, here, (some) => arrange(some, free, 4));
    return shifted(place === BOX ? boxed(here, stand) : stand(here), places.cell(place), place);
  });
  return {
    stands: crowds.flatMap(({ stands }) => stands).sort((a, b) => a.piece.id - b.piece.id),
    tallies: crowds.flatMap(({ tallies }) => tallies),
  };
}
