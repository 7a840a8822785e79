// Generated from the Rust types. To refresh: UPDATE_EXPECT=1 cargo test --workspace typescript

/**
 * What a seat may send. An action that belongs to a later step of the same go passes the steps before it.
 */
export type Action = { "type": "move", 
/**
 * Who moves.
 */
figures: Array<FigureId>, 
/**
 * Where to.
 */
to: Square, } | { "type": "order", 
/**
 * The order.
 */
order: Order, 
/**
 * Who gets it. Left out, the whole army does, and no crew or escort is split.
 */
figures?: Array<FigureId>, } | { "type": "haul", 
/**
 * Where to.
 */
to: Square, } | { "type": "drag", 
/**
 * Where to.
 */
to: Square, } | { "type": "carry", 
/**
 * The stunned Mouse.
 */
mouse: FigureId, 
/**
 * Where to.
 */
to: Square, } | { "type": "help", 
/**
 * The helper.
 */
by: FigureId, 
/**
 * Who is down.
 */
figure: FigureId, } | { "type": "rouse", } | { "type": "rally", } | { "type": "open-box", } | { "type": "fire", 
/**
 * The square aimed at.
 */
target: Square, 
/**
 * The way that the cannon is turned first. Left out, it points as nearly at the target as it can.
 */
facing?: Facing, } | { "type": "sign", 
/**
 * `null` leaves it to chance.
 */
sign: Sign | null, } | { "type": "signs", 
/**
 * Three for each bout, in the view's order. A `null`, and every bout past the list's end, is left to chance.
 */
bouts: Array<[Sign | null, Sign | null, Sign | null]>, } | { "type": "rescue", 
/**
 * How.
 */
by: Rescue, } | { "type": "next", } | { "type": "end", } | { "type": "resign", } | { "type": "plan", 
/**
 * In order. None may be a plan or a resignation, and any after the battle's end are dropped.
 */
actions: Array<Action>, } | { "type": "haul-from", 
/**
 * Where the cannon is.
 */
from: Square, 
/**
 * Where to.
 */
to: Square, } | { "type": "fire-from", 
/**
 * Where the cannon is.
 */
from: Square, 
/**
 * The square aimed at.
 */
target: Square, 
/**
 * As for `fire`.
 */
facing?: Facing, };

/**
 * The chances of a shot.
 */
export type Aim = { 
/**
 * The way that the cannon would face.
 */
facing: Facing, 
/**
 * The squares within range and 45° of that.
 */
arc: Array<Square>, 
/**
 * Each place where the cheese may come down, the likeliest first.
 */
landings: Array<Landing>, 
/**
 * The mean number of Mice stunned.
 */
stunned: number, 
/**
 * The mean number that stop to eat.
 */
feasting: number, };

/**
 * Figures that have yet to arrive.
 */
export type ArrivalView = { 
/**
 * Who, and where.
 */
figures: Array<[FigureId, Square]>, 
/**
 * The earliest turn.
 */
turn: number, 
/**
 * The goal that they wait for, unless it has been met.
 */
after: number | null, };

/**
 * One figure changing square.
 */
export type Arrow = { 
/**
 * Who.
 */
figure: FigureId, 
/**
 * Where from.
 */
from: Square, 
/**
 * Where to.
 */
to: Square, };

/**
 * Where a battle is fought.
 */
export type Backdrop = "salon" | "attic" | "kitchen" | "forest" | "sweets";

/**
 * A cannon that can be fired.
 */
export type Battery = { 
/**
 * Where it is.
 */
from: Square, 
/**
 * What it can aim at.
 */
targets: Array<Target>, };

/**
 * A battle as its file describes it, not yet checked.
 */
export type BattleFile = { 
/**
 * Its title.
 */
title: string, 
/**
 * A sentence or two that invite play.
 */
blurb: string, 
/**
 * Where it is fought.
 */
backdrop: Backdrop, 
/**
 * The floor, one line for each row, from 3 by 3 to 40 by 40. `.` is floor, `D` a door square on the edge, `T` the
 * tree's pot, `B` the Soldiers' box, `#` a present, `C` Clara and `P` the Prince. `K` (the King), `M` (a Mouse),
 * `S` (a Soldier) and `G` (a cannon and three Soldiers) start those on the floor.
 */
board: string, 
/**
 * How many more presents are scattered at random round the tree.
 */
presents: number, 
/**
 * What the battle does without.
 */
without: Array<Missing>, 
/**
 * The usual ways to win that hold; left out, all that can.
 */
endings?: Array<UsualWin>, 
/**
 * How many of the enemy must have come in before the box opens; left out, 3.
 */
alarm?: number, 
/**
 * How many shoes Clara has to throw; left out, 2.
 */
shoes?: number, 
/**
 * A few lines to read aloud.
 */
story: Story, 
/**
 * The plain troops, counting any that are drawn on the board.
 */
forces: Forces, 
/**
 * What the cast are called.
 */
names: Names, 
/**
 * The house rules.
 */
settings: Record<string, unknown>, 
/**
 * More kinds of troop.
 */
kinds: Array<Kind>, 
/**
 * What lies on the floor.
 */
terrain: Array<Terrain<string>>, 
/**
 * Figures besides those of `forces` and the board, from the start or arriving later.
 */
figures: Array<FigureEntry>, 
/**
 * Cannon besides those of `forces` and the board. They bring no crew.
 */
cannon: Array<CannonEntry>, 
/**
 * Things to pick up.
 */
things: Array<Thing<string>>, 
/**
 * Ways to win, stars, and steps toward them.
 */
goals: Array<GoalEntry>, };

/**
 * Three rounds of Cut, Parry, Thrust between two figures (N26).
 */
export type Bout = { 
/**
 * The Soldier or the Prince.
 */
toy: FigureId, 
/**
 * The Mouse or the King.
 */
mouse: FigureId, 
/**
 * The signs.
 */
rounds: [Round, Round, Round], 
/**
 * Who won more rounds.
 */
winner: Side | null, 
/**
 * Who is defeated by it. A feasting Mouse's win defeats nobody.
 */
defeated: FigureId | null, };

/**
 * A bout that waits for signs.
 */
export type BoutView = { 
/**
 * The Soldier or the Prince.
 */
toy: FigureId, 
/**
 * The Mouse or the King.
 */
mouse: FigureId, 
/**
 * Whether this seat is asked for its signs.
 */
mine: boolean, };

/**
 * An action that is ready to send.
 */
export type Button = { 
/**
 * Its words: "Open the box".
 */
label: string, 
/**
 * What to send.
 */
action: Action, 
/**
 * The rule behind it.
 */
rule: string, };

/**
 * A cannon.
 */
export type CannonEntry = { 
/**
 * Its square, or `box`.
 */
at: string, 
/**
 * Where it points; left out, toward the Mice's home.
 */
facing?: Facing, 
/**
 * Who has it; left out, the Toys.
 */
side?: Side, };

/**
 * The cannon changing square.
 */
export type CannonMove = { 
/**
 * Where from.
 */
from: Square, 
/**
 * Where to.
 */
to: Square, 
/**
 * How it faces afterwards.
 */
facing: Facing, };

/**
 * The cannon on the page.
 */
export type CannonView = { 
/**
 * Where it is. In the Kitchen it is gone for good.
 */
at: Square, 
/**
 * Where it points.
 */
facing: Facing, 
/**
 * Whose it is.
 */
owner: Side, 
/**
 * Four Mice held it at the last turn's end, and will take it if they do again (N20).
 */
besieged: boolean, };

/**
 * Why figures change condition.
 */
export type Cause = "combat" | "cheese" | "shoe" | "no-mercy" | "clara" | "prince" | "roused" | "rallied" | "scolded" | "full" | "revived" | "home" | "time" | "rout";

/**
 * Neighbouring scores that have the same results.
 */
export type CombatRow = { 
/**
 * The scores, lowest first.
 */
scores: Array<number>, 
/**
 * The result for each defender.
 */
fates: Array<Fate>, };

/**
 * What each score does to each kind of defender.
 */
export type CombatTable = { 
/**
 * The defenders' names.
 */
defenders: Array<string>, 
/**
 * The best scores first.
 */
rows: Array<CombatRow>, };

/**
 * The state that a figure is in.
 */
export type Condition = "ready" | "rallied" | "feasting" | "fleeing" | "stunned" | "fallen" | "gone";

/**
 * Something that a side does, and that goals count.
 */
export type Deed = "open-box" | "help-up" | "fire" | "stun" | "throw-shoe" | "save-prince" | "free-clara" | "capture-clara" | "rouse" | "take-cannon" | "win-duel" | "beat";

/**
 * The dice of one figure that is attacked (N25).
 */
export type Defence = { 
/**
 * Who throws.
 */
figure: FigureId, 
/**
 * One for each attacker, a leader's first.
 */
dice: Array<Die>, 
/**
 * The worst score, from 1 to 6.
 */
score: number, 
/**
 * What the table makes of it.
 */
fate: Fate, };

/**
 * One thing that happened. Applied in order to the view before, details put every figure and the cannon in the
 * place and condition that the view after shows: only `moved`, `became`, `shot`, `undone` and the `news` of an
 * arrival change those.
 */
export type Detail = { "type": "presents", squares: Array<Square>, } | { "type": "turn", turn: number, left: number | null, } | { "type": "die-off", toys: number, mice: number, first: Side | null, } | { "type": "card", card: Part, } | { "type": "moved", how: Gait, arrows: Array<Arrow>, cannon: CannonMove | null, } | { "type": "ordered", side: Side, count: number, order: Order, } | { "type": "became", figures: Array<FigureId>, condition: Condition, cause: Cause, } | { "type": "box-opened", ordered: boolean, } | { "type": "shot" } & Shot | { "type": "fight", square: Square, defences: Array<Defence>, } | { "type": "bouts", square: Square, bouts: Array<Bout>, } | { "type": "duel-begins" } | { "type": "duel-round", number: number, round: Round, } | { "type": "duel-thrown", prince: Defence, king: Defence, } | { "type": "duel-ends", winner: Side | null, } | { "type": "mercy" } | { "type": "shoe", from: Square, to: Square, face: number, hit: boolean, } | { "type": "rescue", saved: boolean, } | { "type": "rally", face: number, stopped: number, } | { "type": "captured", square: Square, } | { "type": "escaped" } | { "type": "cannon-taken", by: Side, } | { "type": "ended" } & Ending | { "type": "undone", arrows: Array<Arrow>, conditions: Array<[FigureId, Condition]>, cannon: CannonMove | null, } | { "type": "news", news: News, };

/**
 * A die thrown against one attacker. Its score is `face - outnumbered - leader + edge`, from 1 to 6.
 */
export type Die = { 
/**
 * The attacker.
 */
attacker: FigureId, 
/**
 * The face thrown.
 */
face: number, 
/**
 * Taken off for the other attackers.
 */
outnumbered: number, 
/**
 * Taken off because the attacker is a leader: 0 or 1.
 */
leader: number, 
/**
 * Added for cover and for a shot, less the attacker's strike (N37 to N40).
 */
edge?: number, };

/**
 * The chance of each result of a duel.
 */
export type DuelOdds = { 
/**
 * The King is beaten, and the Toys win the battle.
 */
king_beaten: number, 
/**
 * The Prince is beaten, and lies at the King's mercy.
 */
prince_beaten: number, 
/**
 * Neither.
 */
level: number, };

/**
 * A duel of Cut, Parry, Thrust under way (N28).
 */
export type DuelView = { 
/**
 * The rounds shown so far, of three.
 */
rounds: Array<Round>, 
/**
 * This seat's sign for the present round, once chosen; `null` too if it was left to chance.
 */
chosen: Sign | null, };

/**
 * How a battle ended.
 */
export type Ending = { 
/**
 * What ended it.
 */
finale: Finale, 
/**
 * `null` in a draw.
 */
winner: Side | null, };

/**
 * One of the eight directions. North is toward higher rows, east toward later columns.
 */
export type Facing = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";

/**
 * A result of combat (N25).
 */
export type Fate = "unscathed" | "retires" | "falls" | "stunned" | "flees";

/**
 * The Mice of one square stop to eat.
 */
export type Feast = { 
/**
 * Where.
 */
square: Square, 
/**
 * Who.
 */
mice: Array<FigureId>, 
/**
 * The square's die.
 */
face: number, 
/**
 * The die shared among them, rounded up.
 */
turns: number, };

/**
 * The chances of one figure in a coming fight.
 */
export type FightOdds = { 
/**
 * Who is at risk.
 */
figure: FigureId, 
/**
 * Where it would stand.
 */
square: Square, 
/**
 * Who can harm it.
 */
attackers: Array<FigureId>, 
/**
 * What may become of it. Signs are taken to be chosen at random.
 */
odds: MeleeOdds, };

/**
 * Some figures of one kind.
 */
export type FigureEntry = { 
/**
 * `clara`, `prince`, `king`, `soldiers`, `mice`, or the name of a kind.
 */
who: string, 
/**
 * Their squares, with two corners for a block: `"a1 c2-d4"`. Troops may be in the `box` or the `kitchen`.
 */
at: string, 
/**
 * How many in each.
 */
count: number, 
/**
 * How they begin.
 */
start: Start, 
/**
 * They arrive at the start of this turn.
 */
turn?: number, 
/**
 * They arrive at the start of the turn after the goal with this name is met.
 */
after?: string, 
/**
 * What is told as they arrive.
 */
text?: string, };

/**
 * A figure's number, for the whole game: 0 is Clara, 1 the Prince, 2 the King; the Soldiers follow, then the Mice.
 */
export type FigureId = number;

/**
 * A figure on the page.
 */
export type FigureView = { 
/**
 * Its number.
 */
id: FigureId, 
/**
 * What it is, and who plays it.
 */
part: Part, 
/**
 * Where it is. A Mouse that is `gone` is in the Kitchen; the dead Prince keeps his last square.
 */
at: Square, 
/**
 * The state that it is in.
 */
condition: Condition, 
/**
 * The moves that a feasting Mouse has yet to miss.
 */
feast?: number, 
/**
 * Its standing order, if it is on this seat's side and has one.
 */
order?: Order, };

/**
 * The ways that a battle can end.
 */
export type Finale = "carried-off" | "king-beaten" | "driven-off" | "dawn" | "stalemate" | "resigned" | "goal";

/**
 * The size of the armies.
 */
export type Forces = { 
/**
 * The Toys' troops.
 */
soldiers: number, 
/**
 * The Mice's troops.
 */
mice: number, 
/**
 * Whether the Toys have their cannon.
 */
cannon: boolean, };

/**
 * The manner of a move.
 */
export type Gait = "walk" | "haul" | "drag" | "carry" | "retire" | "flee" | "run" | "rush";

/**
 * A goal.
 */
export type GoalEntry = { 
/**
 * What `after` calls it.
 */
name?: string, 
/**
 * Whose it is.
 */
side: Side, 
/**
 * What is to be done.
 */
task: Task, 
/**
 * What comes of it.
 */
prize: Prize, 
/**
 * Who it is about: `clara`, `prince`, `king`, `soldiers`, `mice`, or the name of a kind. Left out, it is anyone
 * of the side; for `escort`, Clara; for `defeat`, the enemy's troops.
 */
who?: string, 
/**
 * How many figures, guards or deeds. Left out, it is 1; for `defeat`, all.
 */
count?: number, 
/**
 * Its squares, with two corners for a block: `"a1 c2-d4"`. For the Mice, perhaps the `kitchen`.
 */
at?: string, 
/**
 * What to call those squares: "the bridge".
 */
place?: string, 
/**
 * For `hold`, how many turns running; for `survive`, until the end of which.
 */
turns?: number, 
/**
 * For `fetch`, the name of a thing.
 */
thing?: string, 
/**
 * For `do`, what the side must do; for `avoid`, what the enemy must not.
 */
deed?: Deed, 
/**
 * The last turn in which it can be met.
 */
by_turn?: number, 
/**
 * The name of an earlier goal that must be met first.
 */
after?: string, 
/**
 * Words for it, in place of the usual ones.
 */
text?: string, };

/**
 * A goal on the page.
 */
export type GoalView = { 
/**
 * It, in a sentence.
 */
text: string, 
/**
 * Whose it is.
 */
side: Side, 
/**
 * What is to be done.
 */
task: Task, 
/**
 * For `do` and `avoid`, the deed.
 */
deed: Deed | null, 
/**
 * For `fetch`, the thing's place in `things`.
 */
thing: number | null, 
/**
 * The figures that it is about.
 */
who: Array<FigureId>, 
/**
 * What comes of it.
 */
prize: Prize, 
/**
 * Whether it wins, or is a step that a winning goal waits for.
 */
leads_to_win: boolean, 
/**
 * Its squares.
 */
at: Array<Square>, 
/**
 * How it stands.
 */
progress: Progress, 
/**
 * The figures, turns or deeds so far.
 */
done: number, 
/**
 * How many meet it; for `avoid`, how many spoil it.
 */
needed: number, };

/**
 * What terrain does to a move.
 */
export type Going = "open" | "slow" | "slippery" | "blocked";

/**
 * Figures that cannot move, all for one reason.
 */
export type Idle = { 
/**
 * Who.
 */
figures: Array<FigureId>, 
/**
 * Why not, in a sentence.
 */
why: string, 
/**
 * The rule behind it.
 */
rule: string, };

/**
 * A kind of troop. Those of the Toys are Soldiers in all other ways, and those of the Mice are Mice.
 */
export type Kind = { 
/**
 * One of them, with no article: "Hussar".
 */
name: string, 
/**
 * Several; left out, the name with an s.
 */
plural: string, 
/**
 * Whose they are.
 */
side: Side, 
/**
 * How they are drawn; left out, as their side's plain troops.
 */
picture?: TroopPicture, 
/**
 * How many squares they move.
 */
move: number, 
/**
 * Their row of the combat table, for scores of 1 to 6; left out, that of their side's plain troops.
 */
row?: [Fate, Fate, Fate, Fate, Fate, Fate], 
/**
 * How many squares they shoot (N39); 0 if they do not.
 */
range: number, 
/**
 * What they take off an enemy's die.
 */
strike: number, };

/**
 * One place where the cheese may come down.
 */
export type Landing = { 
/**
 * `null` is off the board.
 */
square: Square | null, 
/**
 * The chance of it.
 */
chance: number, 
/**
 * The Mice that it might stun, in the order that they are hit.
 */
in_danger: Array<FigureId>, 
/**
 * The chance, if it lands here, that it stuns 0, 1, 2 and 3 of them.
 */
stuns: [number, number, number, number], 
/**
 * The Mice that would stop to eat.
 */
feasting: Array<FigureId>, };

/**
 * The floor and what stands on it. The pot, the box and the presents cannot be entered.
 */
export type Layout = { 
/**
 * Columns.
 */
width: number, 
/**
 * Rows.
 */
height: number, 
/**
 * The door squares, all on the edge. The Kitchen lies behind them.
 */
doors: Array<Square>, 
/**
 * The tree's pot, if there is a tree.
 */
pot: Array<Square>, 
/**
 * The squares that the Soldiers' box covers.
 */
box: Array<Square>, 
/**
 * The presents.
 */
presents: Array<Square>, };

/**
 * Whether Clara is free.
 */
export type Liberty = "free" | "running" | "captive";

/**
 * The chance of each result of a fight, for one figure.
 */
export type MeleeOdds = { 
/**
 * Nothing happens.
 */
unscathed: number, 
/**
 * It steps back.
 */
retires: number, 
/**
 * It is knocked over.
 */
falls: number, 
/**
 * It lies senseless.
 */
stunned: number, 
/**
 * It runs for the door.
 */
flees: number, };

/**
 * What a battle may do without.
 */
export type Missing = "clara" | "prince" | "king" | "tree" | "door";

/**
 * What the cast and the scenery are called, each as it would stand in the middle of a sentence.
 */
export type Names = { 
/**
 * "Clara".
 */
clara: string, 
/**
 * "the Prince".
 */
prince: string, 
/**
 * "the King".
 */
king: string, 
/**
 * One of the Toys' troops, with no article: "Soldier".
 */
soldier: string, 
/**
 * Several: "Soldiers".
 */
soldiers: string, 
/**
 * One of the Mice's troops: "Mouse".
 */
mouse: string, 
/**
 * Several, and their side: "Mice".
 */
mice: string, 
/**
 * The other side: "Toys".
 */
toys: string, 
/**
 * What lies behind the door: "the Kitchen".
 */
kitchen: string, };

/**
 * More things that happen. Goals, things and arrivals go by their places in the script's lists.
 */
export type News = { "type": "opening" } | { "type": "no-way", figures: Array<FigureId>, } | { "type": "overfull", figures: Array<FigureId>, } | { "type": "picked-up", thing: number, figure: FigureId, square: Square, } | { "type": "dropped", thing: number, square: Square, } | { "type": "arrived", arrival: number, figures: Array<[FigureId, Square]>, } | { "type": "held", goal: number, turns: number, } | { "type": "met", goal: number, };

/**
 * All that a seat may do now. Whatever is listed will be accepted.
 *
 * Things from later steps of the go are listed too, marked `later`: doing one passes the steps before it.
 */
export type Offers = { 
/**
 * Who can move, and where: send `move`.
 */
stacks: Array<Stack>, 
/**
 * Crews, escorts and bearers, who move as one: send `haul` (or `haul-from`), `drag` or `carry`.
 */
teams: Array<Team>, 
/**
 * Whole-army orders. Preview one for its arrows.
 */
orders: Array<Button>, 
/**
 * The squares that the first loaded cannon can aim at: send `fire`. Preview one for the arc and the chances.
 */
targets: Array<Target>, 
/**
 * Everything else: helping up, rousing, rallying, opening the box, signs and rescues.
 */
buttons: Array<Button>, 
/**
 * The way to finish, absent when a sign or a rescue must be chosen. Preview it for the standing orders'
 * arrows and the odds of the fights.
 */
finish: Button | null, 
/**
 * Why each figure that is in no stack cannot move. For a square that is not lit, preview the move.
 */
idle: Array<Idle>, };

/**
 * A standing order (N12). One that follows a figure or the cannon is not ended by arriving.
 */
export type Order = "hold" | "at-clara" | "guard-clara" | "at-cannon" | "at-prince" | "at-king" | "at-door" | { "to": Square };

/**
 * A role that a seat may hold, which is also a card (N9) and the kind of a figure.
 */
export type Part = "clara" | "prince" | "soldiers" | "king" | "mice";

/**
 * What an action would do, up to the first die or sign. Every chance is exact, from 0 to 1.
 */
export type Preview = { 
/**
 * The moves that it would make, with those of standing orders if it finishes the troops' step.
 */
arrows: Array<Arrow>, 
/**
 * The cannon's move.
 */
cannon: CannonMove | null, 
/**
 * For an order, the square that it leads to.
 */
goal: Square | null, 
/**
 * For a shot, where the cheese may land.
 */
aim: Aim | null, 
/**
 * The fights that this go's combat would bring if nothing else moved.
 */
fights: Array<FightOdds>, 
/**
 * Set if the Prince and the King would duel.
 */
duel: DuelOdds | null, 
/**
 * Whether it would capture Clara.
 */
captures: boolean, 
/**
 * The danger that Clara would be in afterwards.
 */
warning: Warning | null, };

/**
 * What comes of meeting a goal.
 */
export type Prize = "win" | "star" | "none";

/**
 * How a goal stands.
 */
export type Progress = "waiting" | "open" | "met" | "failed";

/**
 * What a printed kit says of the rules.
 */
export type Reference = { 
/**
 * The rules in brief.
 */
sections: Array<ReferenceSection>, 
/**
 * The combat table (N25), unless no fight is settled with dice.
 */
combat: CombatTable | null, 
/**
 * For faces 1 to 6: squares beyond the target, and squares to its right (N16).
 */
scatter: [[number, number], [number, number], [number, number], [number, number], [number, number], [number, number]], 
/**
 * The battle before any present is scattered, with its goals, kinds of troop and terrain.
 */
opening: View, };

/**
 * One subject of the rules.
 */
export type ReferenceSection = { 
/**
 * The subject, with its rules' numbers.
 */
heading: string, 
/**
 * A paragraph.
 */
text: string, };

/**
 * A way to answer the King's mercy (N30).
 */
export type Rescue = "soldiers" | "shoe" | "nobody";

/**
 * Two signs, shown together.
 */
export type Round = { 
/**
 * The Toys' sign.
 */
toys: Sign, 
/**
 * The Mice's sign.
 */
mice: Sign, 
/**
 * Whose is the better.
 */
winner: Side | null, };

/**
 * A scenario's script, and how far it has got.
 */
export type ScriptView = { 
/**
 * Where the battle is fought.
 */
backdrop: Backdrop, 
/**
 * What is told before and after.
 */
story: Story, 
/**
 * The kinds of troop besides plain Soldiers and Mice (N37).
 */
kinds: Array<Kind>, 
/**
 * Each figure's place in `kinds`, by id. It is empty if there are none.
 */
kind_of: Array<number | null>, 
/**
 * What lies on the floor (N38).
 */
terrain: Array<Terrain<Array<Square>>>, 
/**
 * What can be picked up (N40).
 */
things: Array<ThingView>, 
/**
 * The principals who take no part. They are `gone`, and so are those yet to arrive (N41).
 */
absent: Array<Part>, 
/**
 * Those yet to arrive.
 */
awaited: Array<ArrivalView>, 
/**
 * The scenario's own goals (N42).
 */
goals: Array<GoalView>, 
/**
 * The usual ways to win that hold, in words. It is empty in the usual battle.
 */
usual_wins: Array<[Side, string]>, 
/**
 * Every cannon but the first.
 */
more_cannon: Array<CannonView>, 
/**
 * If there are several cannon, each that this seat can fire now: send `fire-from`.
 */
batteries: Array<Battery>, 
/**
 * How many more shots the Toys have, unless there is no end to them (N15).
 */
cheeses: number | null, };

/**
 * The sequence of play.
 */
export type Sequence = "classic" | "diced" | "cards" | "phased";

/**
 * A shot of the cannon.
 */
export type Shot = { 
/**
 * The cannon's square.
 */
from: Square, 
/**
 * Its facing after the turn.
 */
facing: Facing, 
/**
 * The square aimed at.
 */
target: Square, 
/**
 * The first die (N16).
 */
scatter: number, 
/**
 * Where the cheese came down; `null` if it left the board.
 */
landing: Square | null, 
/**
 * The second die (N17), thrown only if there are Mice to hit.
 */
blow: number | null, 
/**
 * The Mice that it stunned.
 */
stunned: Array<FigureId>, 
/**
 * The squares whose Mice stopped to eat (N19).
 */
feasts: Array<Feast>, };

/**
 * One of the two armies.
 */
export type Side = "toys" | "mice";

/**
 * A sign of the hand (N26).
 */
export type Sign = "cut" | "parry" | "thrust";

/**
 * A place: a column letter and a row number such as `"d2"` (after `z` comes `aa`), or `"kitchen"`, or `"box"`.
 * Row 1 is at the bottom of the scenario's diagram.
 */
export type Square = string;

/**
 * The figures of one part and kind, in one square, that can still move. A thing's bearer is a stack alone.
 */
export type Stack = { 
/**
 * Where they are.
 */
from: Square, 
/**
 * Whose they are. Troops may also be sent to any open square with an `order`.
 */
part: Part, 
/**
 * Who they are.
 */
figures: Array<FigureId>, 
/**
 * Where they may go, each with how many of them there is room for.
 */
to: Array<[Square, number]>, 
/**
 * Moving them passes an earlier step in which this seat still has a choice.
 */
later: boolean, };

/**
 * How figures begin.
 */
export type Start = "ready" | "down" | "captive";

/**
 * A step of a go (N10).
 */
export type Step = "principals" | "rally" | "orders" | "troops" | "cannon" | "combat";

/**
 * A few lines to read aloud.
 */
export type Story = { 
/**
 * As the curtain rises.
 */
opening: string, 
/**
 * If the Toys win.
 */
toys_win: string, 
/**
 * If the Mice win.
 */
mice_win: string, 
/**
 * Which chapter of story mode it is.
 */
chapter?: number, };

/**
 * A square that the cannon can aim at.
 */
export type Target = { 
/**
 * The square.
 */
square: Square, 
/**
 * The facings from which it can be hit, the usual one first.
 */
facings: Array<Facing>, };

/**
 * What a goal asks.
 */
export type Task = "reach" | "hold" | "escort" | "fetch" | "survive" | "defeat" | "do" | "avoid" | "win";

/**
 * Figures that move as one.
 */
export type Team = { 
/**
 * The `type` of the action.
 */
kind: Teamwork, 
/**
 * Words for a button: "Haul the cannon".
 */
label: string, 
/**
 * Where they are.
 */
from: Square, 
/**
 * Who would move, with Clara or the stunned Mouse first if there is one.
 */
figures: Array<FigureId>, 
/**
 * Where they may go.
 */
to: Array<Square>, 
/**
 * As for a stack.
 */
later: boolean, };

/**
 * The kinds of team.
 */
export type Teamwork = "haul" | "drag" | "carry";

/**
 * One sort of terrain, and the squares that it covers. In a file those are text.
 */
export type Terrain<At = Array<Square>> = { 
/**
 * As it would stand in the middle of a sentence: "the rug".
 */
name: string, 
/**
 * How it is drawn.
 */
picture: TerrainPicture, 
/**
 * Its squares. A file lists them, with two corners for a block: `"a1 c2-d4"`.
 */
at: At, 
/**
 * What it does to a move.
 */
going: Going, 
/**
 * The one side that may enter it. No cannon is hauled into it, and nobody dragged or carried.
 */
only?: Side, 
/**
 * What a figure in it adds to its dice.
 */
cover: number, 
/**
 * Whether it stops shots and cheese from passing over.
 */
screen: boolean, };

/**
 * How terrain is drawn.
 */
export type TerrainPicture = "rug" | "ice" | "books" | "mousehole" | "cushion" | "blocks" | "firs" | "drift" | "water" | "bridge";

/**
 * A thing to pick up (N40). In a file its square is text.
 */
export type Thing<At = Square> = { 
/**
 * As it would stand in the middle of a sentence: "the key".
 */
name: string, 
/**
 * How it is drawn.
 */
picture: ThingPicture, 
/**
 * The square where it lies.
 */
at: At, 
/**
 * The one side that may pick it up; left out, either may.
 */
only?: Side, 
/**
 * What its bearer takes off an enemy's die.
 */
strike: number, };

/**
 * How a thing is drawn.
 */
export type ThingPicture = "key" | "crown" | "sword" | "nut" | "sweet" | "slipper";

/**
 * A thing on the page.
 */
export type ThingView = { 
/**
 * What it is called.
 */
name: string, 
/**
 * How it is drawn.
 */
picture: ThingPicture, 
/**
 * Where it is.
 */
at: Square, 
/**
 * Who has it.
 */
bearer: FigureId | null, 
/**
 * The one side that may pick it up.
 */
only: Side | null, 
/**
 * What its bearer takes off an enemy's die.
 */
strike: number, };

/**
 * How a kind of troop is drawn.
 */
export type TroopPicture = "soldier" | "hussar" | "gingerbread" | "archer" | "mouse" | "rat" | "slinger";

/**
 * A way to win the usual battle.
 */
export type UsualWin = "carried-off" | "king-beaten" | "driven-off";

/**
 * The battle as one seat sees it.
 */
export type View = { 
/**
 * What the cast are called.
 */
names: Names, 
/**
 * The floor.
 */
board: Layout, 
/**
 * The parts that this seat plays; none for a spectator.
 */
parts: Array<Part>, 
/**
 * The sequence of play.
 */
sequence: Sequence, 
/**
 * The turn, from 1.
 */
turn: number, 
/**
 * The turn at whose end dawn comes, if there is a clock (N36).
 */
turn_limit: number | null, 
/**
 * The parts whose go it is: a side, one card, or all five in the combat of a `phased` turn.
 */
go: Array<Part>, 
/**
 * The step of that go.
 */
step: Step, 
/**
 * The parts that the game is waiting for.
 */
waiting: Array<Part>, 
/**
 * Under `cards`, those not yet turned up this turn, in no telling order (N9).
 */
cards_left: Array<Part>, 
/**
 * Every figure. A figure's id is its place in this list.
 */
figures: Array<FigureView>, 
/**
 * The first cannon, if the scenario has any.
 */
cannon: CannonView | null, 
/**
 * Whether Clara is free.
 */
clara: Liberty, 
/**
 * The shoes that she has left to throw (N30).
 */
shoes: number, 
/**
 * Whether the Soldiers' box is open (N6).
 */
box_open: boolean, 
/**
 * Set when Clara can be captured, or dragged into the Kitchen, at the Mice's next move.
 */
warning: Warning | null, 
/**
 * Set while the Prince and the King are choosing signs.
 */
duel: DuelView | null, 
/**
 * Set while the Prince lies at the King's mercy and a rescue is being chosen or fought (N30).
 */
mercy: boolean, 
/**
 * The bouts that wait for signs, this seat's own first (N26).
 */
bouts: Array<BoutView>, 
/**
 * What this seat may do; `null` unless it is asked.
 */
offers: Offers | null, 
/**
 * Whether this seat may resign, which it can at any time.
 */
may_resign: boolean, 
/**
 * How the battle ended.
 */
ending: Ending | null, 
/**
 * What the scenario adds to the usual battle.
 */
script: ScriptView, };

/**
 * Clara is in danger.
 */
export type Warning = { 
/**
 * The danger, in a sentence.
 */
text: string, 
/**
 * The rule behind it.
 */
rule: string, 
/**
 * The enemies who can reach her.
 */
figures: Array<FigureId>, };
