/**
 * What a game's page is given, as its one prop, `table`.
 *
 * The page fills a box of fixed size, the window less the 44px bar, and scrolls inside it. An element marked
 * `data-whole-screen` hides the bar. The page is mounted afresh, with a new `table`, for each seat, each "see as" and
 * each jump in a replay, so within one mounting the log only grows.
 */
import type { Answer } from '../api/answer';
import type { Eyes } from '../api/table';
import type { Advice, LogEntry, Outcome, Page, Prompt, Refusal, TableInfo } from '../generated/core';
import type { Controls, Held } from '../generated/server';

export type { Answer, Eyes };

/** What a member shares with the others at their seat. */
export interface Team {
  /** The names of the others. */
  readonly mates: string[];
  /** Who sends for the team, unless this member may. */
  readonly captain: string | null;
  /** Whether this member is the captain. */
  readonly leads: boolean;
  /** Once this member has voted, those whose votes the team is waiting for. */
  readonly awaitedVoters: string[];
  /** The names of the drafts that have words in them. */
  readonly drafts: string[];
  /** A shared text, with this member's latest changes. */
  draft(name: string): string;
  /** Changes it. What others write meanwhile is merged in. */
  write(name: string, text: string): void;
  /** Hands in the votes cast so far. */
  count(): void;
}

/**
 * How a shared device passes to another of its seats when that one is asked and this one is not:
 * `ask` offers a button that leads to the cover screen, `cover` goes to the cover at once,
 * `open` changes seat at once with no cover, and `wait` does nothing yet, as during an animation;
 * nor are real dice asked for until it ends.
 */
export type Handover = 'ask' | 'cover' | 'open' | 'wait';

/** One viewer's table. Every property is reactive. No method throws, and none shows its own refusal. */
export interface Table<View = unknown, Action = unknown, Detail = unknown, Preview = unknown> {
  /** Names this table and viewer, for keeping drafts in storage. */
  readonly key: string;
  readonly info: TableInfo;
  readonly version: number;
  readonly view: View;
  /** Null in a replay or "see as". When it has a `throw`, the frame asks for the dice. */
  readonly prompt: Prompt | null;
  readonly waiting: string | null;
  readonly result: Outcome | null;
  readonly canUndo: boolean;
  /** Oldest first, without gaps. It is replaced together with `view`. */
  readonly log: readonly LogEntry<Detail>[];
  /** Whether `earlier` has more to give. */
  readonly hasEarlier: boolean;
  readonly online: boolean;
  /** Whether an action is on its way. */
  readonly busy: boolean;
  /** Why the last action or undo was refused, until the next is sent. */
  readonly refusal: Refusal | null;
  /** Whether this is a lesson, or a game of story mode. */
  readonly guided: boolean;
  readonly replaying: boolean;
  /** Whose eyes a referee has borrowed. The frame shows this, and the way back. */
  readonly seeingAs: Eyes | null;
  /** True for a spectator, a replay and "see as". In "see as", `act` and `preview` go out as the referee's own. */
  readonly readOnly: boolean;
  /** How the host has set the table. */
  readonly controls: Controls | null;
  /** Null unless a member is playing. */
  readonly team: Team | null;
  /** What this seat has sent that waits for approval, or has come back. */
  readonly held: Held[];

  /** Resolves once `view` shows the outcome. While offline it waits, and is sent on reconnecting. Asides need no prompt. */
  act(action: Action): Promise<Answer<null>>;
  undo(): Promise<Answer<null>>;
  hint(): Promise<Answer<Advice<Action>>>;
  preview(action: Action): Promise<Answer<Preview>>;
  /** The `data:` URL of a picture that the view links to. */
  picture(link: string): Promise<Answer<string>>;
  /** Takes back something that is `held`. */
  withdraw(id: number): void;
  /** Puts a batch of older entries at the front of `log`. */
  earlier(): Promise<Answer<null>>;
  /** Every page from the start, each with only its new log entries. By default, as this viewer. */
  frames(as?: Eyes): Promise<Answer<Page<View, LogEntry<Detail>>[]>>;

  /** For a referee, or anyone once the game is over. Null goes back. */
  seeAs(eyes: Eyes | null): void;
  /** Steps through the game from the start. */
  replay(as?: Eyes): void;
  /** Opens the rulebook, at a rule such as `N25` if one is given. */
  showRule(rule?: string): void;
  /** Opens one of the frame's dialogs: invitations, seats and timer; the members; a team's talk; or the record, luck and rematch. */
  open(panel: 'seats' | 'people' | 'team' | 'ending'): void;
  /** Goes to the next game, making it if nobody has, perhaps with the sides changed over. */
  rematch(swap: boolean): void;
  /** Call from an effect. It is `ask` until set. */
  setHandover(handover: Handover): void;
}
