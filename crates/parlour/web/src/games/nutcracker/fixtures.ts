/** Small views for the unit tests. */
import type { Condition, Offers, Part, ScriptView, View } from '../../generated/nutcracker';

export const noOffers: Offers = {
  stacks: [],
  teams: [],
  orders: [],
  targets: [],
  buttons: [],
  finish: null,
  idle: [],
};

const usualScript: ScriptView = {
  backdrop: 'salon',
  story: { opening: '', toys_win: '', mice_win: '' },
  kinds: [],
  kind_of: [],
  terrain: [],
  things: [],
  absent: [],
  awaited: [],
  goals: [],
  usual_wins: [],
  more_cannon: [],
  batteries: [],
  cheeses: null,
};

/** The usual salon, seen by the Toys. `troops` follow Clara, the Prince and the King, from id 3. */
export function salon(troops: [Part, string, Condition?][], more: Partial<View> = {}): View {
  const cast: typeof troops = [['clara', 'd2'], ['prince', 'e2'], ['king', 'kitchen'], ...troops];
  return {
    names: {
      clara: 'Clara',
      prince: 'the Prince',
      king: 'the King',
      soldier: 'Soldier',
      soldiers: 'Soldiers',
      mouse: 'Mouse',
      mice: 'Mice',
      toys: 'Toys',
      kitchen: 'the Kitchen',
    },
    board: { width: 10, height: 6, doors: ['e6', 'f6'], pot: ['e1'], box: ['f1'], presents: ['b1', 'c4', 'h2', 'h4'] },
    parts: ['clara', 'prince', 'soldiers'],
    sequence: 'classic',
    turn: 1,
    turn_limit: 30,
    go: ['clara', 'prince', 'soldiers'],
    step: 'principals',
    waiting: ['clara'],
    cards_left: [],
    figures: cast.map(([part, at, condition = 'ready'], id) => ({ id, part, at, condition })),
    cannon: { at: 'box', facing: 'n', owner: 'toys', besieged: false },
    clara: 'free',
    shoes: 2,
    box_open: false,
    warning: null,
    duel: null,
    mercy: false,
    bouts: [],
    offers: noOffers,
    may_resign: true,
    ending: null,
    script: usualScript,
    ...more,
  };
}
