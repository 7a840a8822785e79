/** What the child's view shows in place of a word. */
import type { Action, Deed, GoalView, Kind, Side, ThingPicture, View } from '../../../generated/nutcracker';
import { CLARA, lookOf, type Piece } from '../scene';
import type { GlyphName } from './Glyph.svelte';

export type Picture =
  | GlyphName
  | 'box'
  | 'cheese'
  | 'shoe'
  | 'tree'
  | { thing: ThingPicture }
  | { kind: Piece['kind']; pose?: Piece['pose']; troop?: Pick<Kind, 'picture'> };

const DEEDS: Record<Deed, (side: Side) => Picture[]> = {
  'open-box': () => ['box'],
  'help-up': () => [{ kind: 'soldiers', pose: 'fallen' }, 'heart'],
  fire: () => [{ kind: 'cannon' }, 'cheese'],
  stun: () => ['cheese', { kind: 'mice', pose: 'stunned' }],
  'throw-shoe': () => ['shoe'],
  'save-prince': () => [{ kind: 'prince' }, 'heart'],
  'free-clara': () => [{ kind: 'clara', pose: 'running' }],
  'capture-clara': () => [{ kind: 'clara', pose: 'captive' }],
  rouse: () => ['waking', { kind: 'mice', pose: 'stunned' }],
  'take-cannon': () => [{ kind: 'cannon', pose: 'captured' }],
  'win-duel': (side) => ['swords', { kind: side === 'toys' ? 'king' : 'prince' }],
  beat: (side) => ['swords', { kind: side === 'toys' ? 'mice' : 'soldiers', pose: 'stunned' }],
};

/** A goal, in one or two pictures. */
export function goalPictures(view: View, { task, side, deed, thing, who, at, prize }: GoalView): Picture[] {
  const figure = lookOf(view, who.at(-1) ?? CLARA);
  switch (task) {
    case 'fetch': {
      const picture = { thing: view.script.things[thing ?? 0].picture };
      return at.length > 0 ? [picture, 'flag'] : [picture];
    }
    case 'survive':
      return prize === 'star' ? [figure, 'heart'] : ['sun'];
    case 'defeat':
      return ['swords', { ...figure, pose: 'stunned' }];
    case 'do':
      return deed ? DEEDS[deed](side) : [];
    case 'avoid':
      return deed ? ['never', ...DEEDS[deed](side === 'toys' ? 'mice' : 'toys').slice(-1)] : [];
    case 'win':
      return ['cup'];
    default: {
      const there = view.script.things.find((it) => it.bearer === null && at.includes(it.at));
      return [figure, there ? { thing: there.picture } : 'flag'];
    }
  }
}

/** What is on the button for something that is done without moving. */
export function deedPictures(view: View, action: Action): Picture[] {
  if (action.type === 'help') return [{ ...lookOf(view, action.figure), pose: 'fallen' }, 'heart'];
  return action.type === 'open-box' ? ['box'] : DEEDS.rouse('mice');
}
