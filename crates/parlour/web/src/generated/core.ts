// Generated from the Rust types. To refresh: UPDATE_EXPECT=1 cargo test --workspace typescript

/**
 * A scenario's description.
 */
export type About = { 
/**
 * Its title.
 */
title: string, 
/**
 * A sentence or two that invite play.
 */
blurb: string, 
/**
 * How many players may be named, or `None` if the roles are fixed.
 */
players: PlayerCount | null, 
/**
 * The computer players, the usual one first.
 */
levels: Array<Choice>, 
/**
 * Named bundles of settings, the usual one first.
 */
presets: Array<Preset>, };

/**
 * A computer player's choice.
 */
export type Advice<A> = { 
/**
 * What to do.
 */
action: A, 
/**
 * One sentence of why.
 */
why: string, };

/**
 * A word that programs use, and what it means to people.
 */
export type Choice = { 
/**
 * The word: `cut-parry-thrust`.
 */
value: string, 
/**
 * Its meaning in plain words.
 */
label: string, };

/**
 * The kinds of refusal.
 */
export type Fault = "malformed" | "illegal" | "untimely" | "forbidden";

/**
 * Some of a viewer's pages, in order. `P` is a [`Page`](super::Page) whose log holds only what is new.
 */
export type Frames<P> = { 
/**
 * How many pages the viewer has had.
 */
total: number, 
/**
 * Those that were asked for, or the first 32 MiB of them.
 */
frames: Array<P>, };

/**
 * One entry of a seat's log. `D` is the game's detail.
 */
export type LogEntry<D> = { 
/**
 * Counts this seat's entries from 1.
 */
id: number, 
/**
 * The page version that brought it; entries of one action share it.
 */
version: number, 
/**
 * When it happened, in milliseconds since 1970.
 */
at: number, 
/**
 * Plain text, perhaps empty.
 */
text: string, 
/**
 * The rule behind it.
 */
rule?: string, 
/**
 * What a page needs to illustrate it.
 */
detail?: D, 
/**
 * Set on news of the table rather than the game, such as a reissued seat.
 */
notice?: boolean, };

/**
 * How one team's dice fell.
 */
export type Luck = { 
/**
 * The team, or the player who is a team of one.
 */
team: string, 
/**
 * How many dice it threw.
 */
thrown: number, 
/**
 * The sum of their faces.
 */
total: number, 
/**
 * The sum that fair dice give on average.
 */
expected: number, 
/**
 * The variance of that sum.
 */
variance: number, };

/**
 * A throw that a person must make with real dice.
 */
export type NeedThrow = { 
/**
 * Who throws.
 */
by: Role, 
/**
 * What for.
 */
purpose: string, 
/**
 * How many dice.
 */
count: number, 
/**
 * The sides on each.
 */
sides: number, };

/**
 * What a table chooses on top of a scenario file.
 */
export type Options = { 
/**
 * Settings that replace the file's.
 */
settings: Record<string, unknown>, 
/**
 * The players' names, in games that take them.
 */
players: Array<string>, };

/**
 * How a game ended.
 */
export type Outcome = { 
/**
 * The winning sides' ids; none in a draw.
 */
winners: Array<string>, 
/**
 * The kind of ending, for programs: `dawn`, `verdict`.
 */
ending: string, 
/**
 * The ending in words.
 */
text: string, };

/**
 * A table as one seat sees it. `V` is the game's view and `L` a [`LogEntry`].
 */
export type Page<V, L> = { 
/**
 * Goes up when anything here changes, and at no other time.
 */
version: number, 
/**
 * The game's view.
 */
view: V, 
/**
 * For a client that asked for abridged pages: the view's fields that are to be completed from the page before.
 * A list holds only its changed items, matched by `id`. Anything else is null, and has not changed.
 */
abridged?: Array<string>, 
/**
 * What this seat is asked, if anything.
 */
prompt: Prompt | null, 
/**
 * Whom the table is waiting for, when this seat is not asked.
 */
waiting: string | null, 
/**
 * For a referee: when the next seat will be made to pass, in milliseconds since 1970.
 */
deadline?: number, 
/**
 * Whether `undo` would be accepted.
 */
undo: boolean, 
/**
 * The recent log; in a push or a replay, only what is new.
 */
log: Array<L>, 
/**
 * How the game ended.
 */
result: Outcome | null, 
/**
 * The seats and settings. A push leaves this out while it is unchanged.
 */
table?: TableInfo, };

/**
 * How many may play, not counting a referee.
 */
export type PlayerCount = { 
/**
 * The fewest.
 */
min: number, 
/**
 * The most.
 */
max: number, 
/**
 * The number seated if none is given.
 */
usual: number, };

/**
 * A named bundle of settings.
 */
export type Preset = { 
/**
 * Its name for people.
 */
title: string, 
/**
 * Whom it suits.
 */
blurb: string, 
/**
 * The settings that it changes.
 */
settings: Record<string, unknown>, };

/**
 * One fault in a scenario.
 */
export type Problem = { 
/**
 * The value at fault, such as `characters[3].place`; empty for the whole file.
 */
path: string, 
/**
 * A sentence that names the cause.
 */
message: string, 
/**
 * The line in the file, from 1. The reader fills this in from `path`.
 */
line: number | null, 
/**
 * The column in that line, from 1.
 */
column: number | null, };

/**
 * A question to one seat.
 */
export type Prompt = { 
/**
 * Counts this seat's prompts.
 */
id: number, 
/**
 * The question.
 */
text: string, 
/**
 * The real dice that are wanted. Answer with a `faces` action; one with no faces lets the program throw.
 */
throw?: NeedThrow, 
/**
 * When the seat will be made to pass, in milliseconds since 1970.
 */
deadline?: number, };

/**
 * A refusal, in words for the player. Games keep their own error enums and convert into this.
 */
export type Refusal = { 
/**
 * The kind of fault.
 */
kind: Fault, 
/**
 * A sentence that names the cause, using only what the seat knows.
 */
message: string, 
/**
 * The rule that forbids it, such as `N13`.
 */
rule: string | null, 
/**
 * The field at fault, such as `action.to`.
 */
field: string | null, };

/**
 * A seat's action.
 */
export type Request = { 
/**
 * The id of the prompt that it answers. Undo and asides, such as talk, need none.
 */
prompt?: number | null, 
/**
 * Any text that the seat has not used before. A resend with the same key acts once.
 */
key: string, 
/**
 * The game's action, or `{"type": "undo"}`, or `{"type": "faces", "faces": [3, 5]}` for real dice.
 */
action: unknown, 
/**
 * Randomness of the seat's own, mixed into this and all later dice.
 */
entropy?: string | null, };

/**
 * A part in a game, such as Clara or the referee. A seat holds one or more.
 */
export type Role = number;

/**
 * What a table needs to know of a role to seat it.
 */
export type RoleCard = { 
/**
 * Its name for programs, unique in the game: `clara`.
 */
id: string, 
/**
 * Its name for people: "Clara".
 */
title: string, 
/**
 * The name of the seat that holds it unless the table says otherwise: `toys`.
 */
seat: string, 
/**
 * Roles may share a seat only if their teams are equal.
 */
team: string, 
/**
 * A referee may see as any seat, and manage seats and timers as the host does.
 */
referee: boolean, };

/**
 * Who sits in a seat.
 */
export type SeatInfo = { 
/**
 * Its name.
 */
name: string, 
/**
 * The ids of its roles.
 */
roles: Array<string>, 
/**
 * The level of the computer that plays it.
 */
computer: string | null, 
/**
 * Whether a browser has opened its link.
 */
joined: boolean, };

/**
 * A seat as asked for. Roles that no plan takes stay in their usual seats.
 */
export type SeatPlan = { 
/**
 * The seat's name.
 */
name: string, 
/**
 * The ids of its roles; by default, those of the usual seat of this name.
 */
roles?: Array<string> | null, 
/**
 * The level of the computer that plays it; by default a person does.
 */
computer?: string | null, };

/**
 * A house rule. Its value is one of `choices`, a whole number within `range`, or of the `custom` form.
 */
export type Setting = { 
/**
 * Its key under `settings`: `cannon_range`.
 */
name: string, 
/**
 * What it decides, in plain words.
 */
label: string, 
/**
 * The rule that it varies.
 */
rule: string, 
/**
 * The words that it takes.
 */
choices: Array<Choice>, 
/**
 * The least and greatest number that it takes, if it takes numbers.
 */
range: [number, number] | null, 
/**
 * Describes a list that it also takes, which the game checks itself.
 */
custom: string | null, };

/**
 * What everyone may know of a table.
 */
export type TableInfo = { 
/**
 * The game's name.
 */
game: string, 
/**
 * The scenario's title.
 */
title: string, 
/**
 * The value of every setting.
 */
settings: Record<string, unknown>, 
/**
 * The roles.
 */
roles: Array<RoleCard>, 
/**
 * The seats. Routes name a seat by its place in this list.
 */
seats: Array<SeatInfo>, 
/**
 * The viewer's place in `seats`.
 */
you: number | null, 
/**
 * Whether people throw their own dice.
 */
real_dice: boolean, 
/**
 * The time allowed for each prompt.
 */
turn_seconds: number | null, 
/**
 * The SHA-256 of the dice's seed, in hex.
 */
commitment: string, };

/**
 * What checking a record's dice found.
 */
export type Verified = { 
/**
 * The dice that follow from the seed.
 */
dice: number, 
/**
 * The lots, for shuffles and random choices, that follow from the seed.
 */
lots: number, 
/**
 * The faces that people entered, which cannot be checked.
 */
unchecked: number, 
/**
 * Whether the game is from a study, whose dice follow from a number that was known before play.
 */
simulated: boolean, 
/**
 * Each team's luck.
 */
luck: Array<Luck>, };
