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
 * What one member did. Their talk is counted, and not quoted.
 */
export type Contribution = { member: number, name: string, seat: number | null, 
/**
 * The arguments that they sent.
 */
sent: Array<string>, 
/**
 * The arguments that they helped to draft.
 */
drafted: Array<string>, 
/**
 * How many words they added to drafts.
 */
words: number, moves: number, votes: number, 
/**
 * How often they spoke in the game.
 */
talk: number, 
/**
 * How often they spoke within their team.
 */
team_talk: number, };

/**
 * Who did what.
 */
export type Contributions = { members: Array<Contribution>, };

/**
 * How the host has set the table. Everyone at it is told.
 */
export type Controls = { 
/**
 * Play has yet to start. Members see only what is public, so they may change seats freely.
 */
gathering: boolean, 
/**
 * Nobody but the referee may act, and no clock runs.
 */
paused: boolean, 
/**
 * Whether players' words wait for approval.
 */
hold: boolean, 
/**
 * Who sends for a team.
 */
senders: Senders, 
/**
 * Who votes in a poll.
 */
polls: Polls, 
/**
 * What becomes of private talk.
 */
private_talk: PrivateTalk, };

/**
 * The controls to set. See `Controls`.
 */
export type ControlsChange = { 
/**
 * True only for a new table. False starts play.
 */
gathering?: boolean | null, paused?: boolean | null, hold?: boolean | null, senders?: Senders | null, polls?: Polls | null, 
/**
 * Once play has started, it can only be changed to `kept`.
 */
private_talk?: PrivateTalk | null, };

/**
 * What a table's code does.
 */
export type Door = "open" | "knock" | "shut";

/**
 * What a code shows before anyone goes in.
 */
export type Doorway = { 
/**
 * The table's id.
 */
id: string, game: string, title: string, door: Door, 
/**
 * Whether play has yet to start.
 */
gathering: boolean, 
/**
 * The seats that may be asked for; none at a shut door.
 */
seats: Array<OpenSeat>, };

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
 * How the game ended, as its steps tell it.
 */
ending: string, 
/**
 * What could not be checked, in sentences.
 */
caveats: Array<string>, 
/**
 * A hash of the whole game, in hex. Any other record of it has another.
 */
fingerprint: string, };

/**
 * An action whose words wait for approval.
 */
export type Held = { id: number, seat: number, member: number | null, 
/**
 * Whether the whole table would read it.
 */
open: boolean, argument: boolean, words: Array<string>, 
/**
 * The action as it was sent, for its own seat.
 */
action: unknown, 
/**
 * Why it came back, once it has.
 */
returned: string | null, };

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
 * A member's way in. Their token shows only `people` until any approval has been given.
 */
export type Joined = { 
/**
 * The table's id.
 */
id: string, 
/**
 * The member's own token, which the server does not keep.
 */
token: string, };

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
 * What people type to join; null if no `door` was asked for.
 */
code: string | null, 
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
 * A person, or a television.
 */
export type Member = { id: number, name: string, 
/**
 * Their place in the table's `seats`; null while they watch.
 */
seat: number | null, screen: boolean, captain: boolean, 
/**
 * Whether they have a socket open.
 */
here: boolean, 
/**
 * False while they knock.
 */
admitted: boolean, 
/**
 * The seat that they are waiting for approval to take. This and what follows is told to them, the host and the referee.
 */
wants: number | null, 
/**
 * The member whom they say that they are, on a new device.
 */
claims: number | null, muted: boolean, };

/**
 * What to change of a member. A member may choose their own `seat`, and a captain the next.
 */
export type MemberChange = { 
/**
 * True grants what they are waiting for: the door, a seat, or to be the member whom they claim to be.
 * False refuses the seat.
 */
admit?: boolean | null, 
/**
 * True if they are not the member whom they claim to be, but another of that name.
 */
namesake?: boolean | null, seat?: SeatChoice | null, 
/**
 * True to take them from their seat, to watch.
 */
unseat?: boolean | null, name?: string | null, muted?: boolean | null, 
/**
 * True to make them their team's captain.
 */
captain?: boolean | null, };

/**
 * How other devices reach this machine.
 */
export type Network = { 
/**
 * Whether they may join.
 */
open: boolean, 
/**
 * The address that invitations use; null on no network.
 */
ip: string | null, 
/**
 * This machine's addresses, the likeliest first.
 */
addresses: Array<NetworkAddress>, };

/**
 * One of this machine's addresses.
 */
export type NetworkAddress = { 
/**
 * Such as `10.0.0.23`.
 */
ip: string, 
/**
 * The system's name for its adapter.
 */
adapter: string, };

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
entropy?: string | null, 
/**
 * What the table's code does. Left out, the door is shut and there is no code.
 */
door?: Door | null, 
/**
 * Controls that differ from the usual. A table with a `door` keeps private talk private unless this says otherwise.
 */
controls?: ControlsChange | null, };

/**
 * The table that follows this one. Every token of this one opens it.
 */
export type NextTable = { 
/**
 * Its id.
 */
id: string, 
/**
 * For each seat here, where its people sit there.
 */
seats: Array<number | null>, };

/**
 * A seat that members may take.
 */
export type OpenSeat = { 
/**
 * Its place in the table's `seats`.
 */
seat: number, name: string, 
/**
 * The titles of its roles.
 */
roles: Array<string>, 
/**
 * Its name for people, which may not be capitalised.
 */
title: string, 
/**
 * How many sit there, counting one for a link that has been opened.
 */
people: number, };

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
 * The people at a table, as one token sees them.
 */
export type People = { 
/**
 * This token's own member.
 */
you: number | null, door: Door, 
/**
 * For the host, the referee and a television, until the game ends.
 */
code: string | null, controls: Controls, 
/**
 * Whether the table began by gathering, so that only the host or the referee may start the next.
 */
gathered: boolean, 
/**
 * Whether there are characters to deal by lot. It is told to the host and the referee, while the table gathers.
 */
dealable: boolean, 
/**
 * Those who have been let in. The host and the referee also see those who knock, who see only themselves.
 */
members: Array<Member>, 
/**
 * How many members have seen from your seat and no longer sit there.
 */
departed: number, 
/**
 * Your team's talk since you sat down, oldest first. The referee has the latest of each team's.
 */
talk: Array<TeamRemark>, 
/**
 * Your team's drafts.
 */
drafts: Record<string, string>, 
/**
 * Goes up with each change to them, so that the newer of a reply and a push can be told.
 */
drafts_version: number, 
/**
 * Those of your team whose votes are waiting for the rest.
 */
voted: Array<number>, 
/**
 * What waits for your approval, or what your seat has sent for it.
 */
held: Array<Held>, 
/**
 * Goes up when words in your pages or log have been hidden. Whatever you kept of those is then stale.
 */
revision: number, 
/**
 * When time runs out for those whom the table is seen to be waiting for.
 */
deadline: number | null, 
/**
 * The table that follows this one, once anyone has asked to play again.
 */
next: NextTable | null, 
/**
 * The turns' deadlines, at a table that is played by post.
 */
schedule: Schedule | null, 
/**
 * Your topic on the server's `ntfy`, if you have asked for notices. Whoever knows it can read them.
 */
topic: string | null, };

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
 * Who has a vote in a poll.
 */
export type Polls = "teams" | "people";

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
 * What becomes of private talk between seats when the game ends.
 */
export type PrivateTalk = "kept" | "revealed";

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
 * What has been typed at a table, so far as the caller is shown it, oldest first.
 */
export type Said = { said: Array<Saying>, };

/**
 * One piece of typed text.
 */
export type Saying = { text: string, at: number, 
/**
 * The member who sent it, for a caller who may see who did what.
 */
member: number | null, };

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
 * The names of those that can make no difference to it.
 */
unused: Array<string>, 
/**
 * The roles to be seated.
 */
roles: Array<RoleCard>, };

/**
 * The deadlines of a table that is played by post. Times are milliseconds since 1970.
 */
export type Schedule = { 
/**
 * How long a turn has, or how far apart its set times are.
 */
seconds: number, 
/**
 * If turns are due at set times: the one for this turn, or while the table is stopped the first.
 */
next_time: number | null, 
/**
 * The least time that anyone has to answer, and how long before their deadline they are reminded.
 */
margin_seconds: number, 
/**
 * What is done for a seat that has not chosen for itself.
 */
standing: StandingAction, 
/**
 * When this turn is due; null while the table is stopped.
 */
due: number | null, 
/**
 * Your seat, or for the referee each player's.
 */
seats: Array<SeatClock>, };

/**
 * What to change of a table's schedule. Times are milliseconds since 1970.
 */
export type ScheduleChange = { 
/**
 * How long each turn has, from a minute to 60 days. Giving it starts this turn's time afresh.
 */
seconds?: number | null, 
/**
 * With `seconds`: the times at which turns are due, in rising order, such as each Friday at 20:00 in some zone.
 * After the last they go on `seconds` apart.
 */
times?: Array<number> | null, 
/**
 * A new deadline for this turn alone.
 */
due?: number | null, 
/**
 * What is done for a seat that has not chosen for itself.
 */
standing?: StandingAction | null, };

/**
 * A seat's number or its name.
 */
export type SeatChoice = number | string;

/**
 * Where one seat stands with this turn's deadline.
 */
export type SeatClock = { seat: number, 
/**
 * When its standing action will be taken, if it is being waited for. It is after `due` if it was asked late.
 */
deadline: number | null, 
/**
 * When it is reminded.
 */
reminder: number | null, 
/**
 * When it last missed a deadline.
 */
missed: number | null, 
/**
 * Whether it has missed this turn, and is not being waited for.
 */
absent: boolean, standing: StandingAction, };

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
 * Who may send a team's moves and arguments.
 */
export type Senders = "captain" | "anyone";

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
own_device: boolean, 
/**
 * The ntfy server through which people can have notices of their own, ending in a slash; null if the host has named none.
 */
ntfy: string | null, 
/**
 * Whether the caller is at the server's own machine, and so may use `/api/network`.
 */
at_machine: boolean, 
/**
 * A game that nobody has opened for this many days is deleted; null if games are kept for ever.
 */
expiry_days: number | null, };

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
 * What is done for a seat that misses a deadline.
 */
export type StandingAction = "pass" | "computer";

/**
 * Something said within a team.
 */
export type TeamRemark = { seat: number, 
/**
 * Counts the team's remarks.
 */
id: number, member: number, text: string, at: number, };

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
