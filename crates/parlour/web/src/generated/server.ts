// Generated from the Rust types. To refresh: UPDATE_EXPECT=1 cargo test typescript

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
 * The body of every failed request.
 */
export type Complaint = { 
/**
 * A sentence that names the cause.
 */
error: string, 
/**
 * The kind of failure.
 */
kind: "malformed" | "illegal" | "untimely" | "forbidden" | "token" | "key" | "missing" | "limit" | "server", 
/**
 * The rule that forbids the action.
 */
rule: string | null, 
/**
 * The field at fault.
 */
field: string | null, 
/**
 * The faults of a file, its settings or its players one by one, each a plain sentence apart from its place.
 */
problems?: Array<Problem>, };

/**
 * A finished game's dice, checked.
 */
export type Fortune = { 
/**
 * The seed, in hex.
 */
seed: string, 
/**
 * Its SHA-256, which was published before play.
 */
commitment: string, 
/**
 * Its dice.
 */
verified: Verified, 
/**
 * What could not be checked, in sentences.
 */
caveats: Array<string>, 
/**
 * A hash of the whole game, in hex. Any other record of it has another.
 */
fingerprint: string, };

/**
 * A draft with a cast added.
 */
export type Imported = { 
/**
 * The draft.
 */
draft: unknown, 
/**
 * What was done, and anything that was left out.
 */
notes: Array<string>, 
/**
 * Each character that the list adds or brings up to date, as the draft names them.
 */
names: Array<string>, 
/**
 * The code page that was guessed for a file which is not Unicode, and whose names should be looked over.
 */
encoding: string | null, };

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
 * One seat of a new table.
 */
export type MadeSeat = { 
/**
 * Its name.
 */
name: string, 
/**
 * The ids of its roles.
 */
roles: Array<string>, 
/**
 * Its token; null for a computer's seat.
 */
token: string | null, 
/**
 * The level of the computer that plays it.
 */
computer: string | null, };

/**
 * A new table's tokens, which the server does not keep.
 */
export type MadeTable = { 
/**
 * The table's id.
 */
id: string, 
/**
 * The host's token.
 */
host: string, 
/**
 * A spectator's token.
 */
watch: string, 
/**
 * The seats, in order.
 */
seats: Array<MadeSeat>, 
/**
 * Whether it is a game in progress that was brought in from a file.
 */
brought_in: boolean, 
/**
 * What is doubtful about the record that it was made from.
 */
warnings: Array<string>, };

/**
 * A request for a table.
 */
export type NewTable = { 
/**
 * The name of one of the server's scenarios.
 */
scenario?: string | null, 
/**
 * A scenario file's text, in place of a name.
 */
text?: string | null, 
/**
 * Settings that replace the scenario's.
 */
settings?: Record<string, unknown>, 
/**
 * How many play, or their names.
 */
players?: Players | null, 
/**
 * Seats that differ from the usual ones.
 */
seats?: Array<SeatPlan> | null, 
/**
 * Whether people throw their own dice.
 */
real_dice?: boolean | null, 
/**
 * The time allowed for each prompt.
 */
turn_seconds?: number | null, 
/**
 * The maker's own randomness, mixed into the dice.
 */
entropy?: string | null, };

/**
 * A scenario file as plain values, for an editor. The game's own checks have not been made.
 */
export type Outline = { 
/**
 * The file's keys and values, in their proper spelling, with `game` and `format`.
 */
draft: unknown, 
/**
 * What did not fit the format, and so is not in `draft`.
 */
left_out: Array<Problem>, };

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
 * How many play, or their names.
 */
export type Players = number | Array<string>;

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
 * A scenario, as the new-game page shows it.
 */
export type ScenarioEntry = { 
/**
 * Its name on this server; empty if it was sent as text.
 */
name: string, 
/**
 * Its game.
 */
game: string, 
/**
 * Its description.
 */
about: About, 
/**
 * Its game's settings.
 */
settings: Array<Setting>, 
/**
 * The value of each.
 */
values: Record<string, unknown>, 
/**
 * The roles to be seated.
 */
roles: Array<RoleCard>, };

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
 * What a page needs to know of its server.
 */
export type ServerInfo = { 
/**
 * Parlour's version.
 */
version: string, 
/**
 * The address for invitations, ending in a slash; null if only this machine can connect.
 */
address: string | null, 
/**
 * Whether making a table takes the host's key, in `X-Parlour-Key`.
 */
needs_key: boolean, 
/**
 * The name of the language model that seats of the level `model` consult; null if the host has set none.
 */
model: string | null, 
/**
 * Whether this is the offline edition, whose games in progress can be saved to a file.
 */
own_device: boolean, };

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

/**
 * A draft as a file.
 */
export type Written = { 
/**
 * The file's text.
 */
text: string, 
/**
 * All that `parlour scenario check` finds in it.
 */
problems: Array<Problem>, };
