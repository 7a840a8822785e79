/** Decides what the board shows for the state of the player's hand. */
import type { FightOdds, Preview, Square, View } from '../../../generated/nutcracker';
import type { Light, Marks, Pointer, Tag } from '../board/marks';
import { CLARA, grouped, isToy, warningOf } from '../scene';
import { percent } from '../words';
import type { Hand, Plan } from './hand.svelte';
import { deedsOf, isQuarry, sourceOf } from './picks';

type Holding = Pick<Hand, 'picks' | 'held' | 'count' | 'plan' | 'outlook'>;

function lightsOf(view: View, { picks, held, plan }: Holding): Map<Square, Light> {
  const lights = new Map<Square, Light>();
  if (held) {
    lights.set(held.from, 'held');
    if (held.kind === 'aim' && plan) return lights;
    const aimed = (to: Square): Light => (isQuarry(view, to) ? 'quarry' : 'target');
    for (const to of held.to) lights.set(to, held.kind === 'aim' ? aimed(to) : 'go');
  } else if (!plan) {
    for (const { from, later } of picks) {
      if (!lights.has(from)) lights.set(from, later ? 'later' : 'ready');
    }
    for (const { action } of deedsOf(view)) {
      const source = sourceOf(view, action);
      if (source) lights.set(source, 'ready');
    }
  }
  return lights;
}

/** One arrow for each group that moves, and a dotted trail on to where it is bound. */
function arrowsOf(preview: Preview, kind: Pointer['kind']): Pointer[] {
  const steps = [...preview.arrows, ...(preview.cannon ? [preview.cannon] : [])];
  const { goal } = preview;
  const arrows = steps.map(({ from, to }): Pointer => ({ from, to, kind }));
  const trails = goal ? steps.map(({ to }): Pointer => ({ from: to, to: goal, kind: 'order' })) : [];
  const unique = grouped([...trails, ...arrows], (a) => `${a.from} ${a.to} ${a.kind}`);
  return [...unique.values()].flatMap((same) => same.slice(0, 1));
}

/** For each side in each square, the worst chance that any of its figures is beaten. */
function riskTags({ figures }: View, fights: FightOdds[]): Tag[] {
  const tags = fights.map(({ figure, square, odds }) => {
    const kind: Tag['kind'] = isToy({ kind: figures[figure]?.part ?? 'mice' }) ? 'toys' : 'mice';
    return { at: square, kind, risk: 1 - odds.unscathed };
  });
  tags.sort((a, b) => b.risk - a.risk);
  return [...grouped(tags, ({ at, kind }) => `${at} ${kind}`).values()].flatMap((same) =>
    same.slice(0, 1).map(({ at, kind, risk }) => ({ at, kind, text: percent(risk) })),
  );
}

/** Where the cheese may land, and the chance that each square's Mice stop to eat it. */
function shotTags({ figures }: View, { landings }: NonNullable<Preview['aim']>): Tag[] {
  const tags: Tag[] = [];
  const feasts = new Map<Square, number>();
  for (const { square, chance, feasting } of landings) {
    if (square) tags.push({ at: square, kind: 'cheese', text: percent(chance) });
    for (const at of new Set(feasting.flatMap((id) => figures[id]?.at ?? []))) {
      feasts.set(at, (feasts.get(at) ?? 0) + chance);
    }
  }
  for (const [at, chance] of feasts) tags.push({ at, kind: 'feast', text: percent(chance) });
  return tags;
}

function targetOf({ action }: Plan): Square | undefined {
  const actions = action.type === 'plan' ? action.actions : [action];
  return actions.find((one) => one.type === 'fire' || one.type === 'fire-from')?.target;
}

export function marksOf(view: View, hand: Holding): Marks {
  const { picks, held, count, plan, outlook } = hand;
  const preview = plan ? plan.preview : held ? undefined : outlook;
  const kind = !plan ? 'order' : plan.hinted ? 'hint' : 'move';
  const warning = warningOf(view, plan?.preview);
  const clara = plan?.preview?.arrows.find(({ figure }) => figure === CLARA)?.to;
  const aim = preview?.aim;
  const fights = preview?.fights ?? [];
  return {
    lights: lightsOf(view, hand),
    free: new Set(picks.flatMap((pick) => (pick.kind === 'stack' ? pick.figures : []))),
    held: new Set(held?.figures.slice(0, count)),
    arrows: preview ? arrowsOf(preview, kind) : [],
    tags: aim ? shotTags(view, aim) : riskTags(view, plan ? fights : []),
    clashes: plan ? [] : [...new Set(fights.map(({ square }) => square))],
    arc: aim?.arc ?? [],
    aim: plan && targetOf(plan),
    danger: warning ? (clara ?? view.figures[CLARA]?.at) : undefined,
    beckon: plan?.hinted ? sourceOf(view, plan.action) : (plan?.preview?.goal ?? undefined),
  };
}
