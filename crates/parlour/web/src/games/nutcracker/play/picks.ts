/** Turns the view's offers into things that a player can take in hand. Nothing here is a rule. */
import type { Action, Button, Square, Stack, Target, Team, View } from '../../../generated/nutcracker';
import { capitalised, withoutArticle } from '../../../ui/words';
import { BOX, cannonAt, cannonOf, KING, lookOf, type Look, type Piece } from '../scene';
import { who } from '../words';

/** Something to move or aim: it starts at `from`, and lights the squares in `to`. */
export type Pick = {
  label: string;
  /** A word or two, for a narrow button. */
  short: string;
  icon: Piece['kind'];
  /** Who it is, if it is a stack. */
  look?: Look;
  from: Square;
  to: Square[];
  figures: number[];
  later: boolean;
} & ({ kind: 'stack'; stack: Stack } | { kind: 'team'; team: Team } | { kind: 'aim'; targets: Target[] });

const TEAM_ICONS = { haul: 'cannon', drag: 'clara', carry: 'mice' } as const;

/** Everything that can be taken in hand, with the present step's first. */
export function picksOf(view: View): Pick[] {
  const { offers, names, cannon, script } = view;
  if (!offers) return [];
  const stacks = offers.stacks.map((stack): Pick => {
    const { from, part, figures, later } = stack;
    const look = lookOf(view, figures[0]);
    const label = capitalised(who(names, look, figures.length));
    const to = stack.to.map(([square]) => square);
    return {
      kind: 'stack',
      stack,
      label,
      look,
      short: capitalised(withoutArticle(look.bears?.[0]?.name ?? look.troop?.plural ?? names[part])),
      icon: part,
      from,
      to,
      figures,
      later,
    };
  });
  const teams = offers.teams.map((team): Pick => {
    const figures = team.kind === 'haul' ? [cannonAt(cannonOf(view), team.from), ...team.figures] : team.figures;
    const [short, icon] = [capitalised(team.kind), TEAM_ICONS[team.kind]];
    return { ...team, kind: 'team', team, short, icon, figures };
  });
  // An escort that is picked up means to drag, so that is offered before walking away from her.
  const drags = teams.filter(({ icon }) => icon === 'clara');
  const picks = [...drags, ...stacks, ...teams.filter((team) => !drags.includes(team))];
  const lone = cannon && offers.targets.length > 0 ? [{ from: cannon.at, targets: offers.targets }] : [];
  for (const { from, targets } of script.more_cannon.length > 0 ? script.batteries : lone) {
    picks.push({
      kind: 'aim',
      targets,
      label: 'Aim the cannon',
      short: 'Aim',
      icon: 'cannon',
      from,
      to: targets.map(({ square }) => square),
      figures: [cannonAt(cannonOf(view), from)],
      later: picks.some(({ later }) => later),
    });
  }
  return picks.sort((a, b) => Number(a.later) - Number(b.later));
}

export function isTroops(pick: Pick): boolean {
  return pick.kind === 'stack' && (pick.icon === 'soldiers' || pick.icon === 'mice');
}

/** Whether there are Mice here for cheese to stun. */
export function isQuarry({ figures }: View, place: Square): boolean {
  return figures.some(({ part, at, condition }) => part === 'mice' && at === place && condition !== 'stunned');
}

/** The principals whose step it is, and who have yet to move. */
export function unmovedLeaders(picks: Pick[]): Pick[] {
  return picks.filter((pick) => !pick.later && pick.kind === 'stack' && !isTroops(pick));
}

/** The action that sends `count` of a pick to `to`, or as many as there is room for. */
export function actionFor(pick: Pick, count: number, to: Square): Action {
  if (pick.kind === 'aim') return { type: 'fire-from', from: pick.from, target: to };
  if (pick.kind === 'team') {
    const { kind, figures } = pick.team;
    if (kind === 'haul') return { type: 'haul-from', from: pick.from, to };
    return kind === 'carry' ? { type: kind, mouse: figures[0] ?? 0, to } : { type: kind, to };
  }
  const room = pick.stack.to.find(([square]) => square === to)?.[1] ?? count;
  return { type: 'move', figures: pick.figures.slice(0, Math.min(count, room)), to };
}

/** The place where an action begins, if it has one. */
export function sourceOf({ figures, cannon, script }: View, action: Action): Square | undefined {
  switch (action.type) {
    case 'open-box':
      return BOX;
    case 'help':
      return figures[action.by]?.at;
    case 'rouse':
    case 'rally':
      return figures[KING]?.at;
    case 'fire':
      return script.batteries[0]?.from ?? cannon?.at;
    case 'fire-from':
      return action.from;
    default:
      return undefined;
  }
}

/** The buttons that stand beside the board; signs and rescues have scenes of their own. */
export function deedsOf({ offers }: View): Button[] {
  const staged = ['sign', 'signs', 'rescue'];
  return offers?.buttons.filter(({ action }) => !staged.includes(action.type)) ?? [];
}
