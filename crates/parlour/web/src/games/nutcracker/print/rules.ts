/** The one-page reference in words, under a battle's own names and house rules. Rule numbers are the rulebook's. */
import type { BattleDraft } from '../draft';

/** For faces 1 to 6: squares beyond the target, and squares to its right (N16). */
export function offsetsOf({ settings: { scatter } }: BattleDraft): number[][] {
  if (Array.isArray(scatter)) return scatter;
  // prettier-ignore
  return scatter === 'line'
    ? [[1, 0], [-1, 0], [0, 0], [0, 0], [0, 0], [0, 0]]
    : [[-1, 0], [0, -1], [1, 0], [0, 1], [0, 0], [0, 0]];
}

export function landing([beyond = 0, right = 0]: number[]): string {
  const way = (by: number, more: string, less: string): string[] =>
    by ? [`${Math.abs(by)} ${by > 0 ? more : less}`] : [];
  return [...way(beyond, 'over', 'short'), ...way(right, 'right', 'left')].join(' and ') || 'on target';
}

/** Each score, and what it does to the Prince, a Soldier, the King and a Mouse (N25). */
export const resultsOf = ({ settings }: BattleDraft): string[][] => [
  ['5, 6', '–', '–', '–', '–'],
  ['4', '–', '–', '–', 'stunned'],
  ['3', '–', 'retires', 'retires', String(settings.mouse_three)],
  ['2', 'retires', 'falls', 'flees', 'flees'],
  ['1', 'stunned', 'falls', 'flees', 'flees'],
];

const SIGNS = 'three rounds of hand signs (Thrust beats Cut, Cut beats Parry, Parry beats Thrust)';

/** Each heading with its sentences. */
export function referenceOf(draft: BattleDraft): Record<string, string[]> {
  const { clara, prince, king, soldier, soldiers, mouse, mice, toys, kitchen } = draft.names;
  const rule = draft.settings;
  const dice = rule.combat === 'dice';
  const sequences: Record<string, string> = {
    classic: `The ${mice} have a go, and then the ${toys}.`,
    diced: 'Each turn both sides throw a die, and the higher has its go first.',
    cards: 'Each turn, shuffle the five cards and turn them up one at a time. The part named has its go.',
    phased: `Both sides take each step together, the ${toys} first.`,
  };
  const cannon = [
    `Three standing ${soldiers} in its square either haul it one square, or turn it by up to a right angle and fire.`,
    `Aim up to ${rule.cannon_range} squares away, within 45° of the barrel, and throw for scatter.`,
    `Halve a second die, rounding down: so many ${mice} where the cheese lands are stunned.`,
    `In each square round it, the ${mice} feast for a die divided by their number, rounded up, in turns.`,
    `Four ${mice} capture it by holding its square, with no fighting, at the end of two turns running.`,
  ];
  return {
    'A turn (N7 to N12)': [
      sequences[String(rule.sequence)] ?? '',
      'The steps: principals move; help up and rally; orders; troops move; the cannon fires; fight.',
      `The box opens once three of the enemy have come in.`,
    ],
    'Moving (N4, N13)': [
      `${clara}, ${prince} and ${king} move two squares in any direction, stopping at an enemy. Troops move one.`,
      `A square holds ${rule.square_capacity} standing troops of each side. Nobody enters the pot, the box or a present.`,
    ],
    ...(draft.forces.cannon && { 'The cannon (N14 to N20)': cannon }),
    'Fighting (N24 to N27)': [
      'Enemies in one square, or in two that share an edge, fight. Each picks one enemy.',
      ...(dice
        ? [
            'Each figure throws a die for every enemy who attacks it, and looks up its worst score in the table.',
            rule.outnumbering === 'flat'
              ? 'Take 1 off every die for each attacker after the first.'
              : 'Take nothing off the first die, 1 off the second, 2 off the third, and so on.',
            `Take 1 more off the die for an attack by ${prince} or ${king}.`,
          ]
        : [`Each pair plays ${SIGNS}.`, `A losing ${soldier} falls, ${prince} is stunned, and the enemy flee.`]),
      'To retire, step one square toward home.',
      dice && rule.fled_mice === 'stay'
        ? `${mice} that flee run to ${kitchen} and stay there.`
        : `${mice} that flee run to ${kitchen}, and may then come back.`,
    ],
    'The duel (N28 to N31)': [
      rule.duel === 'dice'
        ? `In contact, ${prince} and ${king} each throw on the table: fleeing loses, or else being stunned.`
        : `In contact, ${prince} and ${king} play ${SIGNS}.`,
      `If ${prince} loses, that is death, unless nearby ${soldiers} drive ${king} off, or ${clara} throws a shoe from within two squares and scores 6. There are two shoes.`,
    ],
    'Getting up (N32, N33)': [
      `${clara} or ${prince}, if not fighting, helps up ${rule.help_up === 'all' ? 'every' : 'one'} fallen ${soldier} in the same square.`,
      `${king} rouses each stunned ${mouse} in the same square, or rallies half a die of the fleeing, rounded up.`,
    ],
    'Capture (N21 to N23)': [
      `Four ${mice}, or two and ${king}, capture ${clara} in a square with no standing guard.`,
      `From the next turn they drag their captive a square a turn. Defeat two of them at once, or ${king}, to force an escape.`,
    ],
    'Winning (N34 to N36)': [
      `The ${mice} win by dragging ${clara} into ${kitchen}.`,
      `The ${toys} win by beating ${king} in a duel, or by clearing the room while ${clara} is free.`,
      rule.turn_limit === 'none'
        ? 'There is no clock.'
        : `Dawn comes after turn ${rule.turn_limit}. If ${clara} is free, ${rule.dawn === 'draw' ? 'it is a draw' : `the ${toys} win`}.`,
    ],
  };
}
