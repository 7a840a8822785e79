// Generated from the Rust types. To refresh: UPDATE_EXPECT=1 cargo test --workspace typescript

/**
 * A board of squares.
 */
export type Board = { 
/**
 * Its columns.
 */
width: number, 
/**
 * Its rows.
 */
height: number, 
/**
 * What stands on some squares, each given by its place in a map.
 */
landmarks: Array<[number, string]>, };

/**
 * One way that games ended.
 */
export type Ending = { 
/**
 * Its name for programs.
 */
id: string, 
/**
 * Its name for people.
 */
label: string, 
/**
 * The winning side's id.
 */
winner: string | null, 
/**
 * How many games ended so.
 */
games: number, 
/**
 * Their share.
 */
rate: Estimate, 
/**
 * The first that did.
 */
example: number, };

/**
 * A measured figure, and the 95% confidence interval of the true one.
 */
export type Estimate = { 
/**
 * What was measured.
 */
value: number, 
/**
 * The interval's lower end.
 */
low: number, 
/**
 * Its upper end.
 */
high: number, };

/**
 * How often one rule fired in the tallied games.
 */
export type Firing = { 
/**
 * Its name for programs.
 */
id: string, 
/**
 * Its number in the rulebook.
 */
rule: string, 
/**
 * What happens.
 */
label: string, 
/**
 * How many times in all.
 */
times: number, 
/**
 * How many times in a game, on average.
 */
per_game: number, 
/**
 * The share of games in which it fired at all.
 */
rate: Estimate, 
/**
 * The first of those.
 */
example: number | null, };

/**
 * A side's share of wins, by who opened the game.
 */
export type GoingFirst = { 
/**
 * When it did.
 */
first: Estimate, 
/**
 * When another side did.
 */
later: Estimate, 
/**
 * The one less the other.
 */
advantage: Estimate, };

/**
 * Where one kind of thing happened in the tallied games.
 */
export type HeatMap = { 
/**
 * Its name for programs.
 */
id: string, 
/**
 * Its name for people.
 */
label: string, 
/**
 * A count for each square, row by row from a1.
 */
counts: Array<number>, };

/**
 * The games' lengths, in turns.
 */
export type Length = { 
/**
 * The mean.
 */
mean: Estimate, 
/**
 * The length that half the games do not exceed.
 */
median: number, 
/**
 * Each length that occurred, shortest first.
 */
counts: Array<LengthCount>, };

/**
 * The games of one length.
 */
export type LengthCount = { 
/**
 * The length.
 */
turns: number, 
/**
 * How many.
 */
games: number, 
/**
 * The first of them.
 */
example: number, };

/**
 * A request for a study.
 */
export type NewStudy = { 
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
 * Each side's computer player; `level` stands for every side.
 */
levels?: Record<string, string>, 
/**
 * What to compare.
 */
sweeps?: Array<Sweep> | null, 
/**
 * How many games each variant plays.
 */
games: number, 
/**
 * The number that every game follows from; 1 by default.
 */
seed?: number | null, };

/**
 * A study's results so far.
 */
export type Progress = { 
/**
 * The study's id.
 */
id: string, 
/**
 * Whether it has finished, been stopped, or failed.
 */
over: boolean, 
/**
 * How many games each variant is to play.
 */
games: number, 
/**
 * How long it has run.
 */
seconds: number, 
/**
 * Why it failed, if it did.
 */
error: string | null, 
/**
 * One for each variant.
 */
reports: Array<Report>, };

/**
 * The results of one variant of a study. Games are numbered from 1, and shares run from 0 to 1.
 */
export type Report = { 
/**
 * The scenario's title.
 */
title: string, 
/**
 * The value of every setting.
 */
settings: Record<string, unknown>, 
/**
 * The values that a sweep gave this variant.
 */
swept: Record<string, unknown>, 
/**
 * The study's seed.
 */
seed: number, 
/**
 * How many games were played.
 */
games: number, 
/**
 * Whether that is all that were asked for.
 */
complete: boolean, 
/**
 * Each side's wins.
 */
wins: { [key in string]: number }, 
/**
 * The games that nobody won, those given up unfinished among them.
 */
draws: number, 
/**
 * The mean length of a game.
 */
mean_turns: number, 
/**
 * How many times a figure changed square, in all the games.
 */
figure_moves: number, 
/**
 * Each side's results.
 */
sides: Array<Standing>, 
/**
 * The share of draws.
 */
draw_rate: Estimate, 
/**
 * The endings that occurred, by winner and then commonest first.
 */
endings: Array<Ending>, 
/**
 * How long the games were.
 */
length: Length, 
/**
 * The id of the side that goes first in every game, if the sequence of play has one.
 */
always_first: string | null, 
/**
 * How many of the first games `rules`, `maps` and `going_first` are counted from.
 */
tallied: number, 
/**
 * How often each rule fired.
 */
rules: Array<Firing>, 
/**
 * The board, if the game has squares.
 */
board: Board | null, 
/**
 * Where things happened on it.
 */
maps: Array<HeatMap>, };

/**
 * One side's results.
 */
export type Standing = { 
/**
 * How many games it won.
 */
wins: number, 
/**
 * Their share.
 */
win_rate: Estimate, 
/**
 * That share less the first variant's, compared seed by seed.
 */
change: Estimate | null, 
/**
 * What going first is worth to it, where chance decides who does.
 */
going_first: GoingFirst | null, 
/**
 * Its name for programs.
 */
id: string, 
/**
 * Its name for people.
 */
title: string, 
/**
 * The computer player that plays it.
 */
level: string, };

/**
 * One game of a study.
 */
export type StudyGame = { 
/**
 * Its variant, from 0.
 */
variant: number, 
/**
 * Its number, from 1.
 */
game: number, };

/**
 * Values to compare on the same seeds.
 */
export type Sweep = { 
/**
 * A setting, or a side whose computer player is to vary.
 */
name: string, 
/**
 * Its values; the others are compared with the first.
 */
values: Array<string>, };
