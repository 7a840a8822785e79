// Generated from the Rust types. To refresh: UPDATE_EXPECT=1 cargo test --workspace typescript

/**
 * An action. `pick`, `ready`, `pass`, `answer`, `vote`, `throw`, `begin` and `verdict` answer a prompt;
 * the rest need none. Where `argument` is left out, the first that waits for this seat is meant.
 */
export type Action = { "type": "pick", character?: string, side?: string, } | { "type": "move" } & FreeMove | { "type": "place", counter: string, position: Position, } | { "type": "assess", goal: string, grade: Grade, text?: string, } | { "type": "ask_leave", character: string, place: string, text?: string, } | { "type": "ready" } | { "type": "argue" } & Case | { "type": "pass" } | { "type": "answer" } & Answer | { "type": "vote", percent: number, argument?: ArgumentId, } | { "type": "throw", argument?: ArgumentId, } | { "type": "reveal", secret: number, to?: Array<Who>, } | { "type": "say", text: string, to?: Array<Who>, character?: string, } | { "type": "begin" } | { "type": "deal_sides" } | { "type": "rate" } & Ruling | { "type": "send_back", argument?: ArgumentId, note?: string, } | { "type": "amend", argument?: ArgumentId, effects: Array<Effect>, waive?: boolean, } | { "type": "call", player: Who, case: Case, rating: Rating, } | { "type": "for", player: Who, action: Action, } | { "type": "rank", argument: ArgumentId, parties: Array<Party>, } | { "type": "close_conflict", argument: ArgumentId, } | { "type": "leave", character: string, place: string, grant: boolean, } | { "type": "narrate", text: string, } | { "type": "whisper", to: Array<Who>, text: string, } | { "type": "change", edits: Array<Edit>, to?: Array<Who>, } | { "type": "mark", argument?: ArgumentId, text?: string, } | { "type": "unmark", moment: number, } | { "type": "strike", fact: number, } | { "type": "waive", rule: Waiver, waived: boolean, } | { "type": "take_back" } | { "type": "skip", player: Who, } | { "type": "away", player: Who, away: boolean, } | { "type": "add_player", name?: string, } | { "type": "set_turns", turns: number | null, } | { "type": "next_turn" } | { "type": "end" } | { "type": "verdict" } & Verdict | { "type": "parley" } & Parley | { "type": "foretell", ruling: Ruling, narrations: Narrations, colour?: boolean, } | { "type": "allow", argument?: ArgumentId, } | { "type": "outcome", argument: ArgumentId, text: string, effects?: Array<Effect>, } | { "type": "votes", percents: Array<number>, argument?: ArgumentId, } | { "type": "join", player: Who, } | { "type": "spend", argument: ArgumentId, } | { "type": "adjust" } & Adjustment | { "type": "release", inject: number, } | { "type": "roll", dice: string, text?: string, to?: Array<Who>, } | { "type": "room", players: Array<Who>, } | { "type": "hear" } & Hearing | { "type": "throw_all" } | { "type": "report" } & Report;

/**
 * How an argument's chance is set.
 */
export type Adjudication = "rating" | "pros-and-cons" | "poll";

/**
 * Changes to an argument before its throw. What is left out stays as it is.
 */
export type Adjustment = { 
/**
 * The argument.
 */
argument: ArgumentId, 
/**
 * How many successes it takes; 1 makes it no project.
 */
stages?: number, 
/**
 * The players who join in it.
 */
partners?: Array<Who>, 
/**
 * The players who get a saving argument.
 */
saves?: Array<Who>, 
/**
 * Rates it, by a place in the desk's `ratings`, from 0. Past six ratings, their names do not tell them apart.
 */
rung?: number, 
/**
 * With `rung`, the rest of the ruling. Its `argument` and `rating` are not read.
 */
ruling?: Ruling, };

/**
 * A reply to another player's argument.
 */
export type Answer = { 
/**
 * The argument answered.
 */
argument?: ArgumentId, 
/**
 * Reasons for it.
 */
pros?: Array<string>, 
/**
 * Reasons against it.
 */
cons?: Array<string>, 
/**
 * What happens instead.
 */
counter?: Case, };

/**
 * Names an argument: "7" is the seventh made at the table, and "7.1" the first counter or free argument under it.
 */
export type ArgumentId = string;

/**
 * An argument, as far as this seat knows it.
 */
export type ArgumentView = { 
/**
 * Its id.
 */
id: ArgumentId, 
/**
 * Its number, shared with its counter and free arguments.
 */
number: number, 
/**
 * What sort it is.
 */
kind: "argument" | "counter" | "free", 
/**
 * The turn.
 */
turn: number, 
/**
 * Its author.
 */
by: Who, 
/**
 * Whether it was made in secret.
 */
secret: boolean, 
/**
 * Whether the table cannot read it.
 */
veiled: boolean, 
/**
 * Whether it is still being settled.
 */
live: boolean, 
/**
 * The dice that the table saw thrown for a secret.
 */
seen_faces: Array<number>, 
/**
 * What it says; null for a secret that this seat has not read.
 */
content: Content | null, };

/**
 * A question that waits for a seat.
 */
export type Ask = { "type": "pick", character: boolean, side: boolean, } | { "type": "move" } | { "type": "argue" } | { "type": "revise", argument: ArgumentId, } | { "type": "answer", argument: ArgumentId, } | { "type": "vote", argument: ArgumentId, } | { "type": "throw", argument: ArgumentId, } | { "type": "conflict", argument: ArgumentId, } | { "type": "begin" } | { "type": "rate", argument: ArgumentId, } | { "type": "leave" } | { "type": "next_turn" } | { "type": "verdict" } | { "type": "hear", player: Who, } | { "type": "throw_all" } | { "type": "report" };

/**
 * A player's own account of a goal.
 */
export type Assessment = { 
/**
 * The player.
 */
by: Who, 
/**
 * The goal's id.
 */
goal: string, 
/**
 * How far they got their way in it.
 */
grade: Grade, 
/**
 * Why; perhaps empty.
 */
text: string, };

/**
 * A player who is being waited for.
 */
export type Awaited = { player: Who, ask: Ask, };

/**
 * A band of results. It runs up to the next band, and the lowest takes all below it.
 */
export type BandDraft = { 
/**
 * Its name.
 */
name: string, 
/**
 * Its least total. Give this or `margin`.
 */
from?: number | null, 
/**
 * Or the least by which the total beats what was needed; below 0, a failure.
 */
margin?: number | null, 
/**
 * What the referee is asked to tell.
 */
prompt?: string, 
/**
 * The bonuses that it earns.
 */
earns?: number | null, };

/**
 * Something that players earn, and spend on a throw.
 */
export type BonusDraft = { 
/**
 * Its name.
 */
name: string, 
/**
 * What one adds to a throw; by default 1.
 */
worth?: number | null, 
/**
 * How many each player starts with; by default none.
 */
start?: number | null, 
/**
 * How many a player may hold; by default 3.
 */
most?: number | null, 
/**
 * Whether a failed argument earns one.
 */
on_failure?: boolean, };

/**
 * Something that players earn, and spend on a throw.
 */
export type BonusView = { 
/**
 * Its name.
 */
name: string, 
/**
 * What one adds to a throw.
 */
worth: number, 
/**
 * How many each player starts with.
 */
start: number, 
/**
 * How many a player may hold.
 */
most: number, 
/**
 * Whether a failed argument earns one.
 */
on_failure: boolean, };

/**
 * A private brief.
 */
export type Brief = { 
/**
 * Whose it is.
 */
title: string, 
/**
 * What it says.
 */
text: string, };

/**
 * An argument as its author writes it.
 */
export type Case = { 
/**
 * What happens.
 */
text: string, 
/**
 * Whether only the referee reads it.
 */
secret?: boolean, 
/**
 * Why it is likely. Under pros and cons, these are its pros.
 */
reasons?: Array<string>, 
/**
 * The numbers of the facts that it builds on.
 */
cites?: Array<number>, 
/**
 * What the program applies on success, in order.
 */
effects?: Array<Effect>, 
/**
 * Where a secret's face-down card lies: one of the view's `may.hide_under`, by default the first.
 */
under?: string, 
/**
 * Accepts the warning that success will give away secrets that it relies on (M10f).
 */
disclose?: boolean, };

/**
 * A character.
 */
export type CharacterDraft = { 
/**
 * Its name.
 */
name: string, 
/**
 * Its name for programs; by default made from its name.
 */
id?: string | null, 
/**
 * Its card's text.
 */
description?: string, 
/**
 * What only its controller and the referee read.
 */
private_brief?: string, 
/**
 * Where it starts; by default off the map.
 */
place?: string | null, 
/**
 * The side that it leans to. This guides computer players and binds nobody.
 */
side?: string | null, 
/**
 * The faction that controls it at the start.
 */
faction?: string | null, 
/**
 * What it is like, a word or two each: "clever".
 */
traits?: Array<string>, 
/**
 * What it wants, a word or two each: "money".
 */
motives?: Array<string>, 
/**
 * What computer seats call it once it has been named in full.
 */
short?: string | null, 
/**
 * Things that it says when the computer plays it, a sentence each.
 */
sayings?: Array<string>, 
/**
 * Whether it can arrest.
 */
authority?: boolean, 
/**
 * The restricted places that let it in.
 */
admitted?: Array<string>, 
/**
 * The key of a built-in drawing.
 */
art?: string | null, 
/**
 * A picture, as a base64 `data:` URL of a PNG, JPEG or WebP.
 */
picture?: string | null, };

/**
 * A character.
 */
export type CharacterView = { 
/**
 * The stand-in: what the table sees, if that differs.
 */
seems: Whereabouts | null, 
/**
 * What it is like.
 */
traits: Array<string>, 
/**
 * What it wants.
 */
motives: Array<string>, 
/**
 * Whether it can arrest.
 */
authority: boolean, 
/**
 * The restricted places that let it in.
 */
admitted: Array<string>, 
/**
 * The places that it has leave to visit once.
 */
leave: Array<string>, 
/**
 * The treasures that it has been granted access to.
 */
access: Array<string>, 
/**
 * Set if it is a counter (M30).
 */
counter: CounterView | null, 
/**
 * Its id, unique among places, characters and treasures. It begins with `~` while the table has not seen the card.
 */
id: string, 
/**
 * Its name.
 */
name: string, 
/**
 * Its text.
 */
description: string, 
/**
 * The key of its drawing.
 */
art: string | null, 
/**
 * The scenario's own picture, in the same form as the view's.
 */
picture: string | null, 
/**
 * Whether this seat knows something of it that the table does not.
 */
veiled: boolean, 
/**
 * The numbers of the secrets behind that.
 */
secrets: Array<number>, 
/**
 * What this seat could argue about it.
 */
offers: Array<Offer>, 
/**
 * Its place; null if missing or off the map.
 */
place: string | null, 
/**
 * Whether it was looked for and not found.
 */
missing: boolean, 
/**
 * Whom it is near.
 */
near: string | null, 
/**
 * Where in the place.
 */
spot: string | null, 
/**
 * Its point on the map, if it has been put at one.
 */
position: Position | null, 
/**
 * Who controls it.
 */
controller: Who | null, 
/**
 * The character whose prisoner it is.
 */
captor: string | null, 
/**
 * Whether it has left the story.
 */
removed: boolean, };

/**
 * A crime, or a piece of evidence.
 */
export type Charge = { 
/**
 * Its id.
 */
id: string, 
/**
 * What it is.
 */
text: string, 
/**
 * For evidence, the character that it points to.
 */
against: string | null, 
/**
 * Whether the table does not know of it.
 */
veiled: boolean, 
/**
 * For evidence, the id of the crime that it is evidence of, once one is known.
 */
crime: string | null, };

/**
 * Either a `treasure` or `character` that `reaches` a place, or a `track` with `at_least`, `at_most` or both.
 */
export type ConditionDraft = { 
/**
 * A treasure. A copy counts, and so does a character who knows it.
 */
treasure?: string | null, 
/**
 * A character or a counter.
 */
character?: string | null, 
/**
 * The place that it must be in, or within.
 */
reaches?: string | null, 
/**
 * A track.
 */
track?: string | null, 
/**
 * The least that the track may show.
 */
at_least?: number | null, 
/**
 * The most that the track may show.
 */
at_most?: number | null, };

/**
 * A conflict.
 */
export type ConflictView = { 
/**
 * The parties, strongest first.
 */
parties: Array<PartyView>, 
/**
 * The index of the party whose go it is, while it runs.
 */
up: number | null, };

/**
 * What an argument says, and what became of it.
 */
export type Content = { 
/**
 * What happens.
 */
text: string, 
/**
 * Why.
 */
reasons: Array<string>, 
/**
 * The facts cited, less any secrets that this seat has not read.
 */
cites: Array<number>, 
/**
 * What it does.
 */
effects: Array<WordedEffect>, 
/**
 * Whether the referee changed the effects.
 */
amended: boolean, 
/**
 * Whether the referee lifted M7 and M8 for it.
 */
waived: boolean, 
/**
 * Its pros and cons.
 */
points: Array<Point>, 
/**
 * Where it stands.
 */
stage: Stage, 
/**
 * Who has still to answer or vote.
 */
awaiting: Array<Who>, 
/**
 * What it must throw.
 */
odds: OddsView | null, 
/**
 * The referee's note.
 */
note: string | null, 
/**
 * Every throw made for it.
 */
rolls: Array<Roll>, 
/**
 * The conflict declared on it.
 */
conflict: ConflictView | null, 
/**
 * How it ended.
 */
fate: Fate | null, 
/**
 * For its author and the referee, until the throw: what it would give away, or why it can no longer work.
 */
warnings: Array<string>, 
/**
 * How it turned out.
 */
outcome: OutcomeView, 
/**
 * What the scenario's procedure adds to it.
 */
riders: Riders, };

/**
 * A unit or a marker.
 */
export type CounterDraft = { 
/**
 * Its name.
 */
name: string, 
/**
 * Its name for programs; by default made from its name.
 */
id?: string | null, 
/**
 * What it is.
 */
description?: string, 
/**
 * The faction whose colour it wears, and whose player moves it.
 */
faction?: string | null, 
/**
 * A military symbol by name ("infantry", "frigate") or by its code, or up to three characters.
 */
symbol?: string, 
/**
 * Its strength, from 0 to 999.
 */
strength?: number | null, 
/**
 * Its status: "in port".
 */
status?: string, 
/**
 * The place where it starts; by default the one at its position.
 */
place?: string | null, 
/**
 * Where it starts, from 0 to 100 across and down the map.
 */
position?: [number, number] | null, 
/**
 * Whether only its faction and the referee know of it.
 */
hidden?: boolean, 
/**
 * Whether it marks a thing or an event, and is no unit.
 */
marker?: boolean, };

/**
 * What a counter shows, as far as this seat knows.
 */
export type CounterView = { 
/**
 * A named symbol, a symbol's code, or a few characters; empty for none.
 */
symbol: string, 
/**
 * The id of the faction whose colour it wears.
 */
faction: string | null, 
/**
 * Whether it marks a thing or an event, and is no unit.
 */
marker: boolean, 
/**
 * Its strength, if it has one.
 */
strength: number | null, 
/**
 * Its status; empty for none.
 */
status: string, 
/**
 * Whether the table cannot see it where it is.
 */
hidden: boolean, };

/**
 * A band of results, or a special.
 */
export type Cue = { 
/**
 * Its name.
 */
name: string, 
/**
 * What the referee is asked to tell.
 */
prompt: string, };

/**
 * Where a deal stands, as far as one seat knows.
 */
export type DealState = "offered" | "refused" | "lapsed" | "standing" | "kept" | "broken";

/**
 * A deal of this seat's. The referee sees them all, and so does everyone at the end.
 */
export type DealView = { 
/**
 * Who offered it.
 */
from: Who, 
/**
 * To whom.
 */
to: Who, 
/**
 * What it is about.
 */
terms: Terms, 
/**
 * The turn in which it was offered, or else answered.
 */
turn: number, 
/**
 * Where it stands.
 */
state: DealState, 
/**
 * Those who have still to show a secret.
 */
owing: Array<Who>, 
/**
 * The deal and what became of it, in a sentence or two.
 */
text: string, 
/**
 * The reasons that this seat may read, oldest first.
 */
motives: Array<Motive>, };

/**
 * What this seat may read of the debrief. Until the curtain, that is its own assessments, or all of it for the referee.
 */
export type Debrief = { 
/**
 * The scenario's questions for discussion.
 */
questions: Array<string>, 
/**
 * The moments that the referee marked, in order.
 */
moments: Array<Moment>, 
/**
 * What the players make of their own objectives.
 */
assessments: Array<Assessment>, 
/**
 * The ids of the goals that this seat may `assess` now.
 */
to_assess: Array<string>, };

/**
 * The referee's desk.
 */
export type Desk = { 
/**
 * Every argument not yet settled, those that wait for the referee first.
 */
queue: Array<QueueItem>, 
/**
 * The requests for leave.
 */
leave: Array<LeaveView>, 
/**
 * The ratings, strongest first.
 */
ratings: Array<OddsView>, 
/**
 * Under pros and cons, the chance for each net count from -6 to 5, beyond which it does not change; with the
 * scenario's own dice, from -16 to 16.
 */
net_chances: Array<[number, number]>, 
/**
 * Things to know, such as that everyone picked one side.
 */
warnings: Array<string>, 
/**
 * What each player is truly being waited for. These players may be skipped.
 */
awaited: Array<Awaited>, 
/**
 * The arguments written and waiting for their turn.
 */
written: Array<Written>, 
/**
 * Who has read each secret.
 */
readers: Array<Readers>, 
/**
 * The characters' private briefs.
 */
briefs: Array<Brief>, 
/**
 * The ruling that `take_back` would undo, in words.
 */
take_back: string | null, 
/**
 * Whether `begin` is accepted.
 */
begin: boolean, 
/**
 * Whether `deal_sides` is accepted.
 */
deal_sides: boolean, 
/**
 * Whether `add_player` is accepted.
 */
add_player: boolean, 
/**
 * Whether `next_turn` is accepted.
 */
next_turn: boolean, 
/**
 * Whether `end` and `call` are accepted.
 */
in_play: boolean, 
/**
 * The score if the game ended now.
 */
score: Score, 
/**
 * Notes, injects and the turn's report.
 */
running: Running, };

/**
 * The meaning of a log line. `private` marks a line that the table did not hear.
 */
export type Detail = { "type": "turn", turn: number, } | { "type": "moved", character: string, to: string | null, seeming: boolean, private: boolean, } | { "type": "argued", argument: ArgumentId, by: Who, private: boolean, } | { "type": "ruled", argument: ArgumentId, private: boolean, } | { "type": "thrown", argument: ArgumentId, by: Who, faces: Array<number>, sides: number, passed: boolean | null, private: boolean, } | { "type": "settled", argument: ArgumentId, fate: Fate | null, private: boolean, } | { "type": "changed", cards: Array<string>, private: boolean, } | { "type": "learned", secret: number, private: boolean, } | { "type": "talk", from: Who, to: Array<Who> | null, character: string | null, voice: string | null, text: string, } | { "type": "narration", to: Array<Who> | null, text: string, } | { "type": "inject", name: string, text: string, picture: string | null, to: Array<Who> | null, } | { "type": "rolled", faces: Array<number>, sides: number, total: number, private: boolean, } | { "type": "report", turn: number, text: string, to: Array<Who> | null, } | { "type": "curtain" };

/**
 * A player's private papers.
 */
export type Dossier = { 
/**
 * The player's side.
 */
side: string | null, 
/**
 * The private briefs of the player's faction and characters.
 */
briefs: Array<Brief>, 
/**
 * What the player's side and faction are after.
 */
objectives: Array<Goal>, 
/**
 * The characters that the player controls.
 */
characters: Array<string>, 
/**
 * The numbers of the player's own secrets.
 */
secrets: Array<number>, 
/**
 * The numbers of others' secrets that the player has read.
 */
learned: Array<number>, 
/**
 * What the player knows and the table does not, in sentences.
 */
knows: Array<string>, 
/**
 * The argument written and waiting for its turn. Arguing again replaces it.
 */
written: Case | null, 
/**
 * The requests for leave that wait for the referee.
 */
leave: Array<LeaveView>, };

/**
 * A Matrix Game scenario. Only the title is required.
 */
export type Draft = { 
/**
 * The title.
 */
title: string, 
/**
 * A sentence or two for the new-game page.
 */
blurb?: string, 
/**
 * The situation, which everyone reads.
 */
brief?: string, 
/**
 * The usual number of players: by default one for each faction, or else 4.
 */
players?: number | null, 
/**
 * The key of a built-in map drawing.
 */
art?: string | null, 
/**
 * A map, as a base64 `data:` URL of a PNG, JPEG or WebP.
 */
picture?: string | null, 
/**
 * Crimes that computer players may allege: "Spying for a foreign power".
 */
crimes?: Array<string>, 
/**
 * Evidence that computer players may find: "a letter in cipher".
 */
clues?: Array<string>, 
/**
 * The house rules.
 */
settings: Settings, 
/**
 * The scenario's own dice and procedure.
 */
procedure?: ProcedureDraft | null, 
/**
 * Facts that stand from the start, which arguments may cite.
 */
facts?: Array<string>, 
/**
 * What only the referee reads.
 */
notes?: string, 
/**
 * What the world does.
 */
injects?: Array<InjectDraft>, 
/**
 * The sides, of which each player picks one in secret.
 */
sides?: Array<SideDraft>, 
/**
 * The factions, one to a player. With factions, nobody picks a character.
 */
factions?: Array<FactionDraft>, 
/**
 * The places.
 */
places?: Array<PlaceDraft>, 
/**
 * The cast.
 */
characters?: Array<CharacterDraft>, 
/**
 * The treasures.
 */
treasures?: Array<TreasureDraft>, 
/**
 * The units and markers.
 */
counters?: Array<CounterDraft>, 
/**
 * The links that have a kind.
 */
links?: Array<LinkDraft>, 
/**
 * Questions for the debrief.
 */
questions?: Array<string>, 
/**
 * The tracks.
 */
tracks?: Array<TrackDraft>, 
/**
 * How the sides score.
 */
scoring?: Array<ScoringDraft>, 
/**
 * What the cast's traits mean to computer seats. Common words need no entry.
 */
traits?: Array<TraitDraft>, 
/**
 * What else players may call a character, place, treasure, side, faction or track, under its name.
 */
aliases?: { [key in string]: Array<string> }, };

/**
 * A change that the referee makes by hand, with no rule checked (M11).
 */
export type Edit = { "type": "put", card: string, at: string, } | { "type": "control", character: string, player: Who | null, } | { "type": "knows", character: string, treasure: string, knows: boolean, } | { "type": "captor", character: string, captor: string | null, } | { "type": "admit", character: string, place: string, admitted: boolean, } | { "type": "access", character: string, treasure: string, granted: boolean, } | { "type": "authority", character: string, authority: boolean, } | { "type": "remove", card: string, removed: boolean, } | { "type": "describe", card: string, name: string, description: string, } | { "type": "side", player: Who, side: string, } | { "type": "track", track: string, value: number, } | { "type": "add_counter", counter: NewCounter, } | { "type": "show", counter: string, } | { "type": "hide", counter: string, } | { "type": "bonus", player: Who, by: number, } | { "type": "rename", faction: string, name: string, } | { "type": "eliminate", faction: string, out: boolean, } | { "type": "effect", effect: Effect, };

/**
 * What the program does if an argument succeeds (M4). Cards are named by their ids in the seat's view.
 */
export type Effect = { "type": "move", character: string, to: string, } | { "type": "recruit", character: string, } | { "type": "steal", thief: string, treasure: string, copy?: boolean, } | { "type": "hand_over", treasure: string, to: string, } | { "type": "grant_access", character: string, treasure: string, } | { "type": "crime", text: string, } | { "type": "evidence", against: string, text: string, } | { "type": "arrest", officer: string, suspect: string, } | { "type": "release", character: string, } | { "type": "reveal", secret: number, to?: Array<Who>, } | { "type": "admit", character: string, place: string, } | { "type": "change_side", side: string, player?: Who, } | { "type": "remove", character: string, } | { "type": "add_character", name: string, description?: string, place?: string, mine?: boolean, } | { "type": "add_place", name: string, description?: string, inside?: string, } | { "type": "add_treasure", name: string, description?: string, nature?: Nature, at?: string, } | { "type": "track", track: string, by: number, } | { "type": "counter", counter: string, by?: number, status?: string, };

/**
 * How the game ended.
 */
export type Ending = { 
/**
 * The final score.
 */
score: Score, 
/**
 * The result in a sentence or two.
 */
text: string, 
/**
 * The referee's closing words.
 */
verdict: string | null, 
/**
 * Whether the referee's verdict replaced the program's reckoning.
 */
overruled: boolean, };

/**
 * The word for no last turn.
 */
export type Endless = "none";

/**
 * A success. It bears its argument's number, so that a number means the same to every seat.
 */
export type Fact = { 
/**
 * The number to cite.
 */
number: number, 
/**
 * The turn.
 */
turn: number, 
/**
 * Who argued it.
 */
by: Who, 
/**
 * What happened.
 */
text: string, 
/**
 * Whether the table does not know it.
 */
veiled: boolean, };

/**
 * A faction.
 */
export type FactionDraft = { 
/**
 * Its name. A player of this name gets it; the rest go in seat order.
 */
name: string, 
/**
 * Its name for programs; by default made from its name.
 */
id?: string | null, 
/**
 * What everyone knows of it.
 */
brief?: string, 
/**
 * What only its player and the referee read.
 */
private_brief?: string, 
/**
 * The colour of its counters, as `#rrggbb`.
 */
colour?: string | null, 
/**
 * What it is after.
 */
objectives?: Array<ObjectiveDraft>, 
/**
 * Whether it plays from the start.
 */
status?: FactionStatus | null, };

/**
 * Whether a faction is in the game (M22).
 */
export type FactionStatus = "playing" | "out" | "unplayed";

/**
 * A faction.
 */
export type FactionView = { 
/**
 * Its id.
 */
id: string, 
/**
 * Its name.
 */
name: string, 
/**
 * Its public brief.
 */
brief: string, 
/**
 * The colour that the scenario gives it, as `#rrggbb`.
 */
colour: string | null, 
/**
 * Who plays it.
 */
player: Who | null, 
/**
 * Its private brief, if this seat may read it.
 */
private_brief: string | null, 
/**
 * The objectives that this seat may read.
 */
objectives: Array<Goal>, 
/**
 * Whether it has yet to join, or has been eliminated.
 */
out: boolean, };

/**
 * How an argument ended.
 */
export type Fate = "succeeded" | "failed" | "discovered" | "lapsed" | "fought" | "stalemate" | "withdrawn" | "struck";

/**
 * A character's free move.
 */
export type FreeMove = { 
/**
 * Who moves.
 */
character: string, 
/**
 * The place. Left out, they stay in theirs.
 */
to?: string, 
/**
 * A character in that place to be near.
 */
near?: string, 
/**
 * Where in the place: "by the card tables".
 */
spot?: string, 
/**
 * For a character with a stand-in; copy it from the view's `moves`.
 */
manner?: Manner, };

/**
 * What a map with counters has besides its places. It never changes.
 */
export type Geography = { 
/**
 * The places that have an outline.
 */
regions: Array<Region>, 
/**
 * The links that have a kind.
 */
links: Array<LinkView>, };

/**
 * A way to score: a line of the scenario's scoring, or a faction's objective.
 */
export type Goal = { 
/**
 * Its id.
 */
id: string, 
/**
 * The id of the side or faction that scores if it is met.
 */
owner: string, 
/**
 * The id of the side that scores if it is not.
 */
otherwise: string | null, 
/**
 * The goal in words.
 */
text: string, 
/**
 * What it is worth.
 */
points: number, 
/**
 * Whether it is met, as far as this seat knows; null if only the referee can say.
 */
met: boolean | null, };

/**
 * How far a player got their way.
 */
export type Grade = "achieved" | "partly" | "missed";

/**
 * An argument that the referee enters.
 */
export type Hearing = { 
/**
 * Who said it; 0 is the world.
 */
player: Who, 
/**
 * For the world: the faction that it is made for.
 */
faction?: string, 
/**
 * The argument, in the referee's ids. A player's may have no text.
 */
case: Case, 
/**
 * Its chance, on which it is thrown at once. Left out, it is judged like any other.
 */
test?: Test, 
/**
 * In place of the test's rating, a place in the desk's `ratings`, from 0.
 */
rung?: number, };

/**
 * News from the world. With neither `turn` nor `when`, it waits for the referee.
 */
export type InjectDraft = { 
/**
 * Its headline.
 */
name: string, 
/**
 * The news.
 */
text?: string, 
/**
 * A picture, as a base64 `data:` URL of a PNG, JPEG or WebP.
 */
picture?: string | null, 
/**
 * The factions that hear it; by default everyone.
 */
to?: Array<string>, 
/**
 * The turn at whose start it comes; with `when`, the earliest.
 */
turn?: number | null, 
/**
 * It comes as soon as the table sees that this holds.
 */
when?: ConditionDraft | null, 
/**
 * What it does.
 */
effects?: Array<ShockDraft>, };

/**
 * An inject.
 */
export type InjectView = { 
/**
 * Its number, for `release`.
 */
number: number, 
/**
 * Its headline.
 */
name: string, 
/**
 * The news.
 */
text: string, 
/**
 * The names of the factions that hear it; none means everyone.
 */
to: Array<string>, 
/**
 * When it comes, in words.
 */
trigger: string, 
/**
 * What it does, in words.
 */
effects: Array<string>, 
/**
 * Whether it has come.
 */
released: boolean, };

/**
 * The words on the argument form, where they are not the usual.
 */
export type Labels = { 
/**
 * For what is done.
 */
action: string | null, 
/**
 * For what comes of it, which is sent as a second line of the argument's text.
 */
outcome: string | null, 
/**
 * For a reason.
 */
reason: string | null, };

/**
 * The words on the argument form.
 */
export type LabelsDraft = { 
/**
 * For what is done.
 */
action?: string | null, 
/**
 * For what comes of it. Without this, there is no such box.
 */
outcome?: string | null, 
/**
 * For a reason.
 */
reason?: string | null, };

/**
 * A request for leave.
 */
export type LeaveView = { 
/**
 * Who asks.
 */
by: Who, 
/**
 * For whom.
 */
character: string, 
/**
 * Into where.
 */
place: string, 
/**
 * The plea.
 */
text: string | null, };

/**
 * Where a treasure is.
 */
export type Lies = { 
/**
 * The place where it lies in nobody's hands.
 */
place: string | null, 
/**
 * The character who carries it, or all who know it.
 */
holders: Array<string>, 
/**
 * Whether it was looked for and not found.
 */
missing: boolean, };

/**
 * The longest texts, in characters, and the longest lists that a seat may send.
 */
export type Limits = { 
/**
 * An argument, a message, narration, a verdict or a description.
 */
text: number, 
/**
 * A reason, pro, con, note, crime or piece of evidence.
 */
line: number, 
/**
 * A card's name, or where in a place a character stands.
 */
name: number, 
/**
 * Reasons, pros, cons, citations, effects, edits or parties, each.
 */
list: number, };

/**
 * A link of some kind. It runs both ways, as those in a place's `links` do.
 */
export type LinkDraft = { 
/**
 * Its two places.
 */
between: Array<string>, 
/**
 * What runs there; by default a road.
 */
kind: LinkKind, };

/**
 * What runs between two places. It changes how the link is drawn, and no rule.
 */
export type LinkKind = "road" | "rail" | "river" | "sea" | "air" | "pipeline";

/**
 * A link between two places, by their ids.
 */
export type LinkView = { 
/**
 * Its ends.
 */
between: [string, string], 
/**
 * What runs there.
 */
kind: LinkKind, };

/**
 * How a character with a stand-in moves (M10b).
 */
export type Manner = "unseen" | "stand_in" | "openly";

/**
 * How far a throw was from what it needed. It binds nobody, and suggests how to tell the outcome.
 */
export type Margin = "yes_and" | "yes" | "yes_but" | "no_but" | "no" | "no_and";

/**
 * What a seat may do now, besides the referee's powers.
 */
export type May = { 
/**
 * The characters that may be picked.
 */
pick_characters: Array<string>, 
/**
 * The sides that may be picked.
 */
pick_sides: Array<string>, 
/**
 * The free moves left.
 */
moves: Array<MoveOffer>, 
/**
 * The character whose free move `take_back` would undo.
 */
take_back: string | null, 
/**
 * Whether `ready` is accepted.
 */
ready: boolean, 
/**
 * Whether `argue` is accepted.
 */
argue: boolean, 
/**
 * Whether that argument may be secret.
 */
secret: boolean, 
/**
 * Where a secret's card may lie.
 */
hide_under: Array<string>, 
/**
 * Whether `pass` is accepted.
 */
pass: boolean, 
/**
 * Whether an `answer` may hold a counter-argument.
 */
counter: boolean, 
/**
 * Whether an `answer` may hold pros and cons.
 */
pros_and_cons: boolean, 
/**
 * The kinds of effect that mean something at this table.
 */
effects: Array<Effect["type"]>, 
/**
 * The counters and characters that this seat may `place`.
 */
place: Array<string>, 
/**
 * The secrets that this seat may `reveal`.
 */
reveal: Array<number>, 
/**
 * Whom this seat may talk to; nobody for a spectator.
 */
talk_to: Array<Who>, 
/**
 * The characters that this seat may speak as.
 */
speak_as: Array<string>, };

/**
 * A moment that the referee marked.
 */
export type Moment = { 
/**
 * Its number, from 1.
 */
number: number, 
/**
 * The turn in which it came.
 */
turn: number, 
/**
 * The argument that it is about.
 */
argument: ArgumentId | null, 
/**
 * Why it matters; perhaps empty.
 */
text: string, };

/**
 * A player's real reason for making, refusing or betraying a deal.
 */
export type Motive = { 
/**
 * Whose it is.
 */
by: Who, 
/**
 * What it is the reason for.
 */
stance: Stance, 
/**
 * The reason; empty if none was given.
 */
text: string, };

/**
 * A free move that a character has left.
 */
export type MoveOffer = { 
/**
 * The character.
 */
character: string, 
/**
 * Set for a character with a stand-in, which has an offer for each manner.
 */
manner: Manner | null, 
/**
 * Where it starts.
 */
from: string | null, 
/**
 * The other places that it may go to.
 */
to: Array<string>, 
/**
 * The places within reach that will not let it in without the referee's leave.
 */
needs_leave: Array<string>, };

/**
 * A sentence for each way that a throw may go. The one that fits is read out, and changes no fact.
 */
export type Narrations = { 
/**
 * For a success.
 */
success?: string, 
/**
 * In its place, for a success with two or more to spare.
 */
triumph?: string, 
/**
 * For a failure.
 */
failure?: string, 
/**
 * In its place, for a failure by one.
 */
near_miss?: string, 
/**
 * For a success that finds nothing there (M10d).
 */
in_vain?: string, };

/**
 * What sort of treasure a card is (M7).
 */
export type Nature = "thing" | "knowledge";

/**
 * A counter that the referee lays in play (M30).
 */
export type NewCounter = { 
/**
 * Its name.
 */
name: string, 
/**
 * Where it stands.
 */
position: Position, 
/**
 * Its symbol, as in a scenario file.
 */
symbol?: string, 
/**
 * Its faction.
 */
faction?: string, 
/**
 * Its strength.
 */
strength?: number, 
/**
 * Whether it marks a thing or an event, and is no unit.
 */
marker?: boolean, };

/**
 * A faction's objective.
 */
export type ObjectiveDraft = { 
/**
 * The objective in words.
 */
text: string, 
/**
 * Whether everyone may read it.
 */
public?: boolean, 
/**
 * What it is worth; by default 1.
 */
points?: number | null, 
/**
 * How the program can tell that it is met. Without this, the referee says.
 */
when?: ConditionDraft | null, };

/**
 * A deed that the words tell of, and that the rules do not allow as things stand.
 */
export type Obstacle = { 
/**
 * The deed, in words.
 */
deed: string, 
/**
 * What stands in its way.
 */
why: string, 
/**
 * The best reading with the first step towards the deed added, if there is such a step.
 */
step: Reading | null, 
/**
 * The best reading with every step and then the deed, if one argument can do it all.
 */
whole: Reading | null, };

/**
 * A test, and what it means.
 */
export type OddsView = { 
/**
 * The test.
 */
test: Test, 
/**
 * "strong", "2 pros, 1 con", "polled at 60%".
 */
label: string, 
/**
 * "3 or more".
 */
needs: string, 
/**
 * The chance of one throw, from 0 to 1.
 */
chance: number, };

/**
 * Something that could be argued about a card.
 */
export type Offer = { 
/**
 * For a button: "Recruit".
 */
label: string, 
/**
 * A sentence to start the argument with.
 */
text: string, 
/**
 * The effects, filled in.
 */
effects: Array<Effect>, 
/**
 * Why it would be refused as things stand, with the rule; null if it would be accepted.
 */
obstacle: string | null, };

/**
 * Faces that are special.
 */
export type Omen = "doubles" | "highest" | "lowest";

/**
 * What success means for an argument that clashes with the truth (M10d).
 */
export type OnClash = "discovered" | "override";

/**
 * How a turn's arguments are made (M4).
 */
export type Order = "rotating" | "together" | "fixed" | "by-the-turn";

/**
 * What the referee and the dice have added to an argument.
 */
export type OutcomeView = { 
/**
 * The margin of its throw.
 */
margin: Margin | null, 
/**
 * What happened, in the referee's words. It is the fact, whatever the throw.
 */
text: string | null, 
/**
 * The effects that the referee added afterwards.
 */
effects: Array<WordedEffect>, 
/**
 * The sentence that was read out at the throw.
 */
narration: string | null, 
/**
 * Whether it is only colour, which never stands as a fact.
 */
colour: boolean, 
/**
 * Whether the referee ruled that it just happens.
 */
allowed: boolean, };

/**
 * A private paragraph of a report.
 */
export type Paragraph = { 
/**
 * Who reads it.
 */
to: Array<Who>, 
/**
 * What it says.
 */
text: string, };

/**
 * A private word with one player that leaves nothing to answer in talk: about a deal, or just a reply.
 */
export type Parley = { 
/**
 * The other player.
 */
with: Who, 
/**
 * The deal. Give it with `stance`, or give neither for a reply.
 */
terms?: Terms, 
/**
 * What is done about it.
 */
stance?: Stance, 
/**
 * What is said.
 */
text?: string, 
/**
 * The real reason, which only the referee reads before the end.
 */
why?: string, };

/**
 * A party to a conflict: a character, a player, or a character and who argues for it.
 */
export type Party = { 
/**
 * The character. Its controller argues for it, or else the referee.
 */
character?: string, 
/**
 * Who argues.
 */
player?: Who, };

/**
 * A party to a conflict.
 */
export type PartyView = { 
/**
 * The character's id.
 */
character: string | null, 
/**
 * Who argues.
 */
player: Who, 
/**
 * The party's name.
 */
name: string, };

/**
 * Where the game stands.
 */
export type Phase = "picking" | "moves" | "writing" | "arguing" | "scene" | "verdict" | "over";

/**
 * A place.
 */
export type PlaceDraft = { 
/**
 * Its name.
 */
name: string, 
/**
 * Its name for programs; by default made from its name.
 */
id?: string | null, 
/**
 * Its card's text.
 */
description?: string, 
/**
 * The place that contains it.
 */
inside?: string | null, 
/**
 * Its neighbours. A link runs both ways, and taking it needs an argument.
 */
links?: Array<string>, 
/**
 * The places between which and here a free move may pass.
 */
passage?: Array<string>, 
/**
 * Whether a free move into it needs admission.
 */
restricted?: boolean, 
/**
 * Where in it computer players set a scene: "by the card tables".
 */
spots?: Array<string>, 
/**
 * Where its centre lies, from 0 to 100 across and down the map.
 */
position?: [number, number] | null, 
/**
 * The corners of its region, each as a position.
 */
outline?: Array<[number, number]>, 
/**
 * Its region's tint, as `#rrggbb`.
 */
colour?: string | null, 
/**
 * The key of a built-in drawing.
 */
art?: string | null, 
/**
 * A picture, as a base64 `data:` URL of a PNG, JPEG or WebP.
 */
picture?: string | null, };

/**
 * A place.
 */
export type PlaceView = { 
/**
 * The place that contains it.
 */
parent: string | null, 
/**
 * Its neighbours.
 */
links: Array<string>, 
/**
 * The places that a free move reaches from here in one step.
 */
passage: Array<string>, 
/**
 * Whether it admits only the right sort.
 */
restricted: boolean, 
/**
 * Where its centre lies, from 0 to 100 across and down the map.
 */
position: [number, number] | null, 
/**
 * Its id, unique among places, characters and treasures. It begins with `~` while the table has not seen the card.
 */
id: string, 
/**
 * Its name.
 */
name: string, 
/**
 * Its text.
 */
description: string, 
/**
 * The key of its drawing.
 */
art: string | null, 
/**
 * The scenario's own picture, in the same form as the view's.
 */
picture: string | null, 
/**
 * Whether this seat knows something of it that the table does not.
 */
veiled: boolean, 
/**
 * The numbers of the secrets behind that.
 */
secrets: Array<number>, 
/**
 * What this seat could argue about it.
 */
offers: Array<Offer>, };

/**
 * A player.
 */
export type PlayerView = { 
/**
 * The player's number.
 */
id: Who, 
/**
 * The name for people.
 */
name: string, 
/**
 * The id of the player's role, for "see as".
 */
role: string, 
/**
 * The id of the player's faction.
 */
faction: string | null, 
/**
 * The id of the player's side, if this seat knows it.
 */
side: string | null, 
/**
 * Whether the table is seen to be waiting for this player.
 */
awaited: boolean, 
/**
 * Whether this turn's argument is written, made or passed.
 */
argued: boolean, 
/**
 * Whether the player is skipped every time.
 */
away: boolean, 
/**
 * Whether the player argues aloud, for the referee to enter.
 */
in_room: boolean, 
/**
 * The bonuses that the player holds.
 */
bonuses: number, };

/**
 * A pro or a con.
 */
export type Point = { 
/**
 * Who raised it.
 */
by: Who, 
/**
 * False for a con.
 */
pro: boolean, 
/**
 * The point.
 */
text: string, 
/**
 * Whether the referee counted it. True until the ruling.
 */
accepted: boolean, };

/**
 * A point on the map, from 0 to 100 across and down. It is kept to a hundredth.
 */
export type Position = [number, number];

/**
 * What a preview of `argue`, `answer` or `amend` returns. One that would be refused returns the refusal.
 */
export type Preview = { 
/**
 * The effects in words.
 */
effects: Array<string>, 
/**
 * What success would give away. If there are any, send the argument with `disclose: true`.
 */
warnings: Array<string>, 
/**
 * Up to three ways to read the argument's words, the best first; none for pure colour. They take no account of the
 * effects that were sent. For `amend`, they are of the argument that it names: for the referee, its words; for its
 * author, the effects that the referee proposed.
 */
readings: Array<Reading>, 
/**
 * The deeds that the words tell of and the rules do not allow.
 */
obstacles: Array<Obstacle>, 
/**
 * What a computer referee would make of its reasons.
 */
reasons: Array<ReasonCheck>, };

/**
 * How a scenario's game is run, where that is not the usual way.
 */
export type ProcedureDraft = { 
/**
 * The dice for every argument: `2d6`, `3d6+1`, `2d6kh1`, `5d6>=5` or `none`.
 */
dice?: string | null, 
/**
 * The least total that succeeds; by default the nearest to an even chance.
 */
needs?: number | null, 
/**
 * Up to nine ratings, strongest first, in place of the usual.
 */
ratings?: Array<RatingDraft>, 
/**
 * Names for how well a throw went.
 */
bands?: Array<BandDraft>, 
/**
 * What doubles and extreme faces mean.
 */
specials?: Array<SpecialDraft>, 
/**
 * The words on the argument form.
 */
labels?: LabelsDraft | null, 
/**
 * How many arguments each player makes in a turn; by default 1.
 */
arguments?: number | null, 
/**
 * Whether play begins with a turn zero, after which the table is put back.
 */
practice?: boolean, 
/**
 * What each turn is called, from the first: "Monday", "Spring 1914".
 */
dates?: Array<string>, 
/**
 * Allows joint arguments: what each partner adds to the throw.
 */
joint?: number | null, 
/**
 * Something that players earn, and spend on a throw.
 */
bonus?: BonusDraft | null, 
/**
 * Allows projects: the most successes that the referee may ask for.
 */
projects?: number | null, 
/**
 * Whether those whom a success would hurt get a saving argument.
 */
saving?: boolean, 
/**
 * Whether evidence is of one crime, which an arrest's charge must fit (M8).
 */
charges?: boolean, 
/**
 * Whether the computer referee rules an argument with no effects to be colour, and no fact (M5).
 */
colour?: boolean, };

/**
 * How this table's game is run, and what that lets this seat do.
 */
export type ProcedureView = { 
/**
 * Whether the dice or ratings are the scenario's own.
 */
own_dice: boolean, 
/**
 * The sides on the dice that the table sees thrown for a secret.
 */
sides: number, 
/**
 * The words on the argument form.
 */
labels: Labels, 
/**
 * How many arguments each player makes in a turn.
 */
arguments: number, 
/**
 * Whether turn 0 is played, for practice.
 */
practice: boolean, 
/**
 * What each turn is called, from the first.
 */
dates: Array<string>, 
/**
 * What a partner adds to a throw, if arguments may be joint.
 */
joint: number | null, 
/**
 * What players earn and spend, if anything.
 */
bonus: BonusView | null, 
/**
 * The most successes that a project may take, if there are projects.
 */
projects: number | null, 
/**
 * Whether there are saving arguments.
 */
saving: boolean, 
/**
 * The players whose argument this seat may `join`.
 */
may_join: Array<Who>, 
/**
 * The arguments on which this seat may `spend` a bonus.
 */
may_spend: Array<ArgumentId>, };

/**
 * One stage of a project.
 */
export type ProjectView = { 
/**
 * Which success this is, or would be.
 */
stage: number, 
/**
 * How many the project takes. Its effects wait for the last.
 */
stages: number, 
/**
 * Whether this is its latest success, and more are needed.
 */
open: boolean, };

/**
 * An argument on the referee's desk. Its text is in the view's `arguments`.
 */
export type QueueItem = { 
/**
 * The argument.
 */
argument: ArgumentId, 
/**
 * Whether it waits for the referee.
 */
mine: boolean, 
/**
 * Whether `rate`, `send_back` and `amend` are accepted. A rating, once given, changes only by `take_back`.
 */
rate: boolean, send_back: boolean, amend: boolean, 
/**
 * The facts that it cites, as "Fact 3: …".
 */
cited: Array<string>, 
/**
 * Where it clashes with the truth, in sentences.
 */
clashes: Array<string>, 
/**
 * What success will mean if it does.
 */
on_clash: OnClash, 
/**
 * Whether a conflict may be declared on it.
 */
may_conflict: boolean, 
/**
 * Likely parties to a conflict: the characters that it names, then those beside them.
 */
parties: Array<PartyView>, 
/**
 * The rating that the program would give, and why.
 */
suggestion: Suggestion | null, };

/**
 * How likely the referee finds an argument (M5).
 */
export type Rating = "very_strong" | "strong" | "average" | "weak" | "very_weak" | "stupid";

/**
 * A rating.
 */
export type RatingDraft = { 
/**
 * Its name.
 */
name: string, 
/**
 * Its dice; by default the procedure's.
 */
dice?: string | null, 
/**
 * The least total that succeeds; by default the procedure's.
 */
needs?: number | null, 
/**
 * Whether it always fails.
 */
fails?: boolean, };

/**
 * A rating, and what it must throw.
 */
export type RatingFaces = { 
/**
 * Its name in words.
 */
label: string, 
/**
 * The faces that succeed, lowest first.
 */
faces: Array<number>, };

/**
 * The players who have read a secret.
 */
export type Readers = { secret: number, players: Array<Who>, };

/**
 * One way to read an argument. Nothing comes of it unless its effects are sent with the argument.
 */
export type Reading = { 
/**
 * The effects, which the rules allow to this seat.
 */
effects: Array<Effect>, 
/**
 * All of them in one line.
 */
summary: string, 
/**
 * Each of them in words.
 */
words: Array<string>, };

/**
 * What the computer makes of one thing that a reason says.
 */
export type ReasonCheck = { 
/**
 * The steps that it moves the computer's rating: 1, 0 or -1.
 */
steps: number, 
/**
 * What was checked, and what was found.
 */
text: string, };

/**
 * Whether the table has a referee.
 */
export type Referee = "seated" | "none";

/**
 * What a printed kit says of the dice.
 */
export type Reference = { 
/**
 * The ratings, strongest first (M5).
 */
ratings: Array<RatingFaces>, 
/**
 * The least that succeeds on two dice, once pros are added and cons taken off (M15).
 */
weighed: number, 
/**
 * If the scenario has its own dice (M20), each rating's name and what it needs, in place of the usual.
 */
own_ratings: Array<[string, string]>, 
/**
 * Likewise, what pros and cons need.
 */
own_weighed: string | null, 
/**
 * The injects (M23).
 */
injects: Array<InjectView>, };

/**
 * A place's extent.
 */
export type Region = { 
/**
 * The place's id.
 */
place: string, 
/**
 * Its corners, in order.
 */
outline: Array<Position>, 
/**
 * Its tint, as `#rrggbb`.
 */
colour: string | null, };

/**
 * A turn's report.
 */
export type Report = { 
/**
 * What everyone reads.
 */
text: string, 
/**
 * What only some read.
 */
private?: Array<Paragraph>, 
/**
 * The numbers of the submissions that everyone may now read.
 */
show?: Array<number>, };

/**
 * What the scenario's procedure adds to an argument.
 */
export type Riders = { 
/**
 * The name of the faction for which the referee made it.
 */
faction: string | null, 
/**
 * Whether it is a fact from the scenario, which nobody argued.
 */
given: boolean, 
/**
 * The players who joined in it.
 */
partners: Array<Who>, 
/**
 * The bonuses spent on it.
 */
spent: number, 
/**
 * The project that it is a stage of.
 */
project: ProjectView | null, 
/**
 * The players who get a saving argument if it succeeds.
 */
saves: Array<Who>, 
/**
 * Whether its `conflict` is those players' saving arguments.
 */
saving: boolean, 
/**
 * The sides on its dice.
 */
sides: number, 
/**
 * What its last throw came to, where that is not plain from the dice.
 */
total: number | null, 
/**
 * The band of that throw, then its specials.
 */
cues: Array<Cue>, };

/**
 * One throw for an argument. A contest of counter-arguments may take several.
 */
export type Roll = { 
/**
 * The dice.
 */
faces: Array<number>, 
/**
 * Whether they passed the test.
 */
passed: boolean, };

/**
 * The referee's ruling on an argument.
 */
export type Ruling = { 
/**
 * The argument.
 */
argument?: ArgumentId, 
/**
 * Its rating. Leave it out under pros and cons, and to let a poll run on.
 */
rating?: Rating, 
/**
 * Under pros and cons, the indexes of the `points` that count. Left out, all do.
 */
accept?: Array<number>, 
/**
 * The referee's own pros.
 */
pros?: Array<string>, 
/**
 * The referee's own cons.
 */
cons?: Array<string>, 
/**
 * What success means if it clashes with the truth. Only the referee sees this.
 */
on_clash?: OnClash, 
/**
 * Declares a conflict between these parties, strongest first.
 */
conflict?: Array<Party>, 
/**
 * A word of explanation, for all who can read the argument.
 */
note?: string, };

/**
 * What the referee has for running the scenario.
 */
export type Running = { 
/**
 * The scenario's notes for the referee.
 */
notes: string, 
/**
 * Every inject, in the order of the file.
 */
injects: Array<InjectView>, 
/**
 * Whether `throw_all` is accepted.
 */
throw_all: boolean, 
/**
 * A report to start from, once one is due.
 */
report: Report | null, };

/**
 * The goals and what they add up to.
 */
export type Score = { 
/**
 * Every line of scoring and every objective.
 */
goals: Array<Goal>, 
/**
 * The sides and factions; the players, if there are neither.
 */
standings: Array<Standing>, };

/**
 * A line of scoring.
 */
export type ScoringDraft = { 
/**
 * The side that scores if the condition holds at the end.
 */
side: string, 
/**
 * The condition.
 */
when: ConditionDraft, 
/**
 * The side that scores if it does not.
 */
otherwise?: string | null, 
/**
 * What it is worth; by default 1.
 */
points?: number | null, };

/**
 * Who sees a secret's die (M10a).
 */
export type SecretThrow = "open" | "hidden";

/**
 * The house rules. The defaults are the beginners' game.
 */
export type Settings = { 
/**
 * Turns of arguments, or role-play.
 */
style: Style, 
/**
 * How a turn's arguments are made.
 */
order: Order, 
/**
 * Whether the table sees a secret's die.
 */
secret_throw: SecretThrow, 
/**
 * How long the game lasts.
 */
turns: Turns, 
/**
 * How an argument's chance is set.
 */
adjudication: Adjudication, 
/**
 * Whether others may argue that something else happens instead.
 */
counter_arguments: Switch, 
/**
 * Whether there is a referee.
 */
referee: Referee, };

/**
 * What an inject does to one `track`, `character`, `treasure` or `faction`.
 */
export type ShockDraft = { 
/**
 * A track, which moves `by` a number.
 */
track?: string | null, 
/**
 * How far the track moves, or the counter's strength.
 */
by?: number | null, 
/**
 * A character or a counter, which goes to a `place`, passes to a `faction` or is `removed`.
 */
character?: string | null, 
/**
 * A treasure, which goes to a `place` or is `removed`.
 */
treasure?: string | null, 
/**
 * A faction, which takes a new `name` or `status`, or gains a `bonus`.
 */
faction?: string | null, 
/**
 * Where the card goes.
 */
place?: string | null, 
/**
 * Whether the card leaves the story.
 */
removed?: boolean, 
/**
 * The faction's new name.
 */
name?: string | null, 
/**
 * Whether the faction is now `playing` or `out`.
 */
status?: FactionStatus | null, 
/**
 * The bonuses that the faction gains, or loses.
 */
bonus?: number | null, };

/**
 * A side.
 */
export type SideDraft = { 
/**
 * Its name.
 */
name: string, 
/**
 * Its name for programs; by default made from its name.
 */
id?: string | null, 
/**
 * What it wants. Everyone may read this.
 */
brief?: string, };

/**
 * A side.
 */
export type SideView = { 
/**
 * Its id.
 */
id: string, 
/**
 * Its name.
 */
name: string, 
/**
 * What it wants.
 */
brief: string, };

/**
 * Something that a trait may help or hinder.
 */
export type Skill = "stealth" | "persuasion" | "watching" | "travel" | "force" | "loyalty";

/**
 * A special result, which goes with success or failure.
 */
export type SpecialDraft = { 
/**
 * Its name.
 */
name: string, 
/**
 * The faces that bring it.
 */
on: Omen, 
/**
 * What the referee is asked to tell.
 */
prompt?: string, 
/**
 * The bonuses that it earns.
 */
earns?: number | null, };

/**
 * Where an argument stands.
 */
export type Stage = "answering" | "rating" | "polling" | "returned" | "throwing" | "conflict" | "settled";

/**
 * What a player does about a deal.
 */
export type Stance = "offer" | "accept" | "refuse" | "betray";

/**
 * How a side, faction or lone player did.
 */
export type Standing = { id: string, name: string, points: number, 
/**
 * The players who win with it.
 */
players: Array<Who>, won: boolean, };

/**
 * The style of play (M13).
 */
export type Style = "matrix" | "role-play";

/**
 * The program's opinion of an argument.
 */
export type Suggestion = { rating: Rating, why: string, 
/**
 * The computer referee's whole ruling, ready to send as `rate`.
 */
ruling: Ruling, };

/**
 * An optional rule.
 */
export type Switch = "off" | "on";

/**
 * What a deal is about. No deal binds.
 */
export type Terms = "alliance" | "trade" | "stand_aside";

/**
 * What an argument must throw.
 */
export type Test = { "type": "rated", 
/**
 * The referee's rating.
 */
rating: Rating, } | { "type": "pros_and_cons", 
/**
 * The pros accepted.
 */
pros: number, 
/**
 * The cons accepted.
 */
cons: number, } | { "type": "poll", 
/**
 * The median of the votes.
 */
percent: number, };

/**
 * A number that arguments push up and down.
 */
export type TrackDraft = { 
/**
 * Its name.
 */
name: string, 
/**
 * Its name for programs; by default made from its name.
 */
id?: string | null, 
/**
 * What it measures.
 */
description?: string, 
/**
 * Its least value; by default 0.
 */
min?: number | null, 
/**
 * Its greatest value; by default 10.
 */
max?: number | null, 
/**
 * Its first value; by default the least.
 */
start?: number | null, 
/**
 * A label for each value from the least: "Calm", "Tense", "War". They set `max`.
 */
steps?: Array<string>, 
/**
 * The faction that it belongs to.
 */
faction?: string | null, 
/**
 * Whether only that faction and the referee know of it.
 */
secret?: boolean, 
/**
 * How computer players raise it, as it reads after "by": "calling a strike".
 */
raised_by?: Array<string>, 
/**
 * How they lower it.
 */
lowered_by?: Array<string>, 
/**
 * The traits that make a character good at moving it.
 */
traits?: Array<string>, };

/**
 * A number that arguments push up and down.
 */
export type TrackView = { 
/**
 * Its id.
 */
id: string, 
/**
 * Its name.
 */
name: string, 
/**
 * What it measures.
 */
description: string, 
/**
 * Its least value.
 */
min: number, 
/**
 * Its greatest value.
 */
max: number, 
/**
 * Its value.
 */
value: number, 
/**
 * A label for each value from the least, or none.
 */
steps: Array<string>, 
/**
 * The id of the faction that it belongs to.
 */
faction: string | null, 
/**
 * Whether only that faction and the referee know of it (M31).
 */
secret: boolean, 
/**
 * The value that the table sees, if that differs.
 */
seems: number | null, 
/**
 * What could be argued about it.
 */
offers: Array<Offer>, };

/**
 * What a trait means to computer seats.
 */
export type TraitDraft = { 
/**
 * The trait, as it reads after "is": "clever", "a gambler".
 */
name: string, 
/**
 * What it makes easier.
 */
helps?: Array<Skill>, 
/**
 * What it makes harder.
 */
hinders?: Array<Skill>, };

/**
 * A treasure.
 */
export type TreasureDraft = { 
/**
 * Its name.
 */
name: string, 
/**
 * Its name for programs; by default made from its name.
 */
id?: string | null, 
/**
 * Its card's text.
 */
description?: string, 
/**
 * A thing, or knowledge.
 */
nature: Nature, 
/**
 * The place where it lies. Give this or `holder`.
 */
place?: string | null, 
/**
 * The character who carries or knows it.
 */
holder?: string | null, 
/**
 * The key of a built-in drawing.
 */
art?: string | null, 
/**
 * A picture, as a base64 `data:` URL of a PNG, JPEG or WebP.
 */
picture?: string | null, };

/**
 * A treasure, a copy of one, or a secret's card.
 */
export type TreasureView = { 
/**
 * What sort it is.
 */
nature: "thing" | "knowledge" | "secret", 
/**
 * For a secret, its argument's number.
 */
secret: number | null, 
/**
 * Whether it is a secret that this seat has not read.
 */
face_down: boolean, 
/**
 * For a copy, the original.
 */
copy_of: string | null, 
/**
 * Where the table believes it is, if that differs.
 */
seems: Lies | null, 
/**
 * Its id, unique among places, characters and treasures. It begins with `~` while the table has not seen the card.
 */
id: string, 
/**
 * Its name.
 */
name: string, 
/**
 * Its text.
 */
description: string, 
/**
 * The key of its drawing.
 */
art: string | null, 
/**
 * The scenario's own picture, in the same form as the view's.
 */
picture: string | null, 
/**
 * Whether this seat knows something of it that the table does not.
 */
veiled: boolean, 
/**
 * The numbers of the secrets behind that.
 */
secrets: Array<number>, 
/**
 * What this seat could argue about it.
 */
offers: Array<Offer>, 
/**
 * The place where it lies in nobody's hands.
 */
place: string | null, 
/**
 * The character who carries it, or all who know it.
 */
holders: Array<string>, 
/**
 * Whether it was looked for and not found.
 */
missing: boolean, };

/**
 * How long the game lasts (M12).
 */
export type Turns = number | Endless;

/**
 * The referee's last word. With nothing given, the score stands.
 */
export type Verdict = { 
/**
 * The ids of the goals that were met, replacing the program's reckoning.
 */
met?: Array<string>, 
/**
 * The ids of the winning `standings`, replacing the score; `[]` is a draw.
 */
winners?: Array<string>, 
/**
 * Closing words.
 */
text?: string, };

/**
 * A seat's view. The referee's is the truth; once the game is over, everyone's is.
 */
export type View = { 
/**
 * The scenario's title.
 */
title: string, 
/**
 * The situation, in paragraphs parted by blank lines.
 */
brief: string, 
/**
 * The key of the map's drawing.
 */
art: string | null, 
/**
 * The scenario's own map, as a `data:` URL; or as a route under the table's, `pictures/NAME`, if that was asked
 * for or the picture is over 300,000 bytes.
 */
picture: string | null, 
/**
 * Set if things can be put anywhere on the map (M30).
 */
geography: Geography | null, 
/**
 * The house rules.
 */
settings: Settings, 
/**
 * How much may be typed.
 */
limits: Limits, 
/**
 * Whose view this is; null for a spectator.
 */
me: Who | null, 
/**
 * The turn, from 1; 0 while picking.
 */
turn: number, 
/**
 * The last turn, if there is one.
 */
turns: number | null, 
/**
 * Where the game stands.
 */
phase: Phase, 
/**
 * The players, in seat order.
 */
players: Array<PlayerView>, 
/**
 * This turn's order of arguing.
 */
order: Array<Who>, 
/**
 * The sides that may be picked.
 */
sides: Array<SideView>, 
/**
 * The factions.
 */
factions: Array<FactionView>, 
/**
 * The tracks.
 */
tracks: Array<TrackView>, 
/**
 * How sides score, in words.
 */
scoring: Array<Goal>, 
/**
 * The places; none in a scenario with no map.
 */
places: Array<PlaceView>, 
/**
 * The cast.
 */
characters: Array<CharacterView>, 
/**
 * Treasures, their copies, and the face-down cards of secrets.
 */
treasures: Array<TreasureView>, 
/**
 * The crimes known.
 */
crimes: Array<Charge>, 
/**
 * The evidence known.
 */
evidence: Array<Charge>, 
/**
 * The facts known.
 */
facts: Array<Fact>, 
/**
 * Every argument made, in order, each followed by its counter and free arguments.
 */
arguments: Array<ArgumentView>, 
/**
 * The rules waived.
 */
waived: Array<Waiver>, 
/**
 * What this seat is asked, the most pressing first.
 */
asks: Array<Ask>, 
/**
 * What this seat may do now.
 */
may: May, 
/**
 * A player's private papers.
 */
dossier: Dossier | null, 
/**
 * The referee's desk.
 */
desk: Desk | null, 
/**
 * Marked moments, assessments and questions (M32).
 */
debrief: Debrief, 
/**
 * How it ended.
 */
ending: Ending | null, 
/**
 * The deals known, oldest first.
 */
deals: Array<DealView>, 
/**
 * The scenario's own procedure.
 */
procedure: ProcedureView, };

/**
 * A rule that the referee may waive (M11).
 */
export type Waiver = "M3" | "M7" | "M8";

/**
 * Where and whose a character is.
 */
export type Whereabouts = { 
/**
 * Its place; null if missing or off the map.
 */
place: string | null, 
/**
 * Whether it was looked for and not found.
 */
missing: boolean, 
/**
 * Whom it is near.
 */
near: string | null, 
/**
 * Where in the place.
 */
spot: string | null, 
/**
 * Its point on the map, if it has been put at one.
 */
position: Position | null, 
/**
 * Who controls it.
 */
controller: Who | null, 
/**
 * The character whose prisoner it is.
 */
captor: string | null, 
/**
 * Whether it has left the story.
 */
removed: boolean, };

/**
 * Someone at the table: 0 is the referee, and players count from 1 in seat order.
 */
export type Who = number;

/**
 * An effect, and the same in words.
 */
export type WordedEffect = { 
/**
 * The effect; null if it names a card that this seat has not seen.
 */
effect: Effect | null, 
/**
 * "Colonel Balbi goes to Prussia".
 */
text: string, };

/**
 * An argument that waits for its turn.
 */
export type Written = { by: Who, text: string, secret: boolean, effects: Array<WordedEffect>, };
