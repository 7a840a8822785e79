/**
 * What a game brings to the pages. A game is a folder here, named as in Rust, whose `index.ts` gives its entry.
 * Every entry is in the first download, so all that is large in it is loaded when wanted.
 */
import type { Component } from 'svelte';
import type { Report } from '../generated/lab';

type Lazy<T> = () => Promise<{ default: T }>;

/** What the draft of any game has. */
export interface Draft {
  game: string;
  title: string;
  settings: Record<string, unknown>;
}

/** A guided first game: its scenario, and the seat and level of the computer, which also takes any referee's. */
export interface Lesson {
  scenario: string;
  /** The text of a smaller scenario, which is played in its place. */
  file?: Lazy<string>;
  settings: Record<string, unknown>;
  opponent: string;
  level: string;
}

/** How a game for several is played by one person against the computer. */
export interface Alone {
  /** Each level's short name, the easiest first. */
  levels: Record<string, string>;
  /** The players' names, the person's first, for each scenario that does not name its own. */
  names: Partial<Record<string, string[]>>;
}

/** A story mode: scenarios that are played in order, from a page of their own. */
export interface StoryMode {
  /** Matches their names, which the home page then leaves out. */
  scenarios: RegExp;
  /** The page `#/story/GAME`. */
  page: Lazy<Component>;
  /** The link to it on the home page. */
  door: Lazy<Component>;
}

/** A length that the person printing may choose, in millimetres. */
export interface KitSize {
  label: string;
  usual: number;
  choices: number[];
}

export interface KitProps<D, Reference> {
  draft: D;
  /** The rules' tables under this draft's settings, from `Tools::reference`. */
  reference: Reference;
  /** The keys of the parts to print. */
  parts: string[];
  sizes: Record<string, number>;
}

export interface Kit<D = Draft, Reference = unknown> {
  /** Each part's key and label. */
  parts: Record<string, string>;
  /** Those that can be printed straight onto index cards, if any can. */
  cardParts?: Record<string, string>;
  sizes?: Record<string, KitSize>;
  Pages: Component<KitProps<D, Reference>>;
}

export interface GameEntry<D = Draft, Reference = unknown, Table = unknown> {
  /** What one of its scenarios is: "Toy battle". */
  kind: string;
  /** A sentence that says whose game it is. */
  credit: string;
  /** The game at a table. See `table.ts`. */
  play: Lazy<Component<{ table: Table }>>;
  /** What a television shows of it, in a box about 1280 by 620 that is scaled to the screen. `names` are by seat. */
  screen: Lazy<Component<{ table: Table; names: string[][] }>>;
  /** Whether its players write and vote, so that a host has words to moderate and characters to deal. */
  wordy?: boolean;
  /** A picture that fills a 16:10 box. */
  poster: Lazy<Component>;
  /** The same, for each scenario that has one of its own. */
  posters?: Partial<Record<string, Lazy<Component>>>;
  /** A small picture for the scenario of this title. */
  emblem: Lazy<Component<{ title: string }>>;
  lesson?: Lesson;
  alone?: Alone;
  story?: StoryMode;
  /** How the editor offers a new scenario, and the least that its file holds. */
  blank: { title: string; note: string; fields: object };
  /** The editor's forms, which change the draft through `theWork`. */
  editor: Lazy<Component<{ draft: D }>>;
  kit: Lazy<Kit<D, Reference>>;
  lab?: {
    /** The computer player that a study begins with. */
    level: string;
    /** The game's own part of a study's report, beside the endings and lengths. */
    charts: Lazy<Component<{ report: Report }>>;
  };
}
