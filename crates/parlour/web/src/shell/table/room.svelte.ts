/** Everything that this device has at one table: a feed for each of its tokens, and which of them is on show. */
import { Feed } from '../../api/feed.svelte';
import type { Cutoff } from '../../api/connection';
import { PeopleApi } from '../../api/people';
import { TableApi, type AnyEntry, type Eyes } from '../../api/table';
import type { TableInfo } from '../../generated/core';
import type { Member, People } from '../../generated/server';
import { clearMessages, toast } from '../../ui/messages.svelte';
import { seatTitle, withoutArticle } from '../../ui/words';
import { newsOf } from '../people/news';
import { MemberTeam } from '../people/team.svelte';
import { forget, keep, tabSeat, type SavedTable } from '../savedTables';
import { gameTable, type GameTable, type Panel } from './gameTable.svelte';
import { carryOver } from './nextTable';
import { Replay } from './replay.svelte';

/** The people as the host or the referee sees them, and the routes that change them. */
export interface Manager {
  people: People;
  api: PeopleApi;
}

/** A seat that is played on this device. */
export interface Place {
  feed: Feed;
  seat: number;
  title: string;
  asked: boolean;
}

export class Room {
  saved: SavedTable;
  /** How long it had been since this browser last opened the table. */
  readonly awayMs: number;
  panel = $state<Panel | null>(null);
  /** The rule at which the rulebook is open; empty for its start. */
  rule = $state<string | null>(null);
  /** Why nothing here can be opened any more. */
  cutOff = $state<Cutoff | null>(null);
  /** Whether it was a member's token that stopped working. */
  expelled = false;
  /** The feed of whoever holds the device; null behind the cover screen. */
  held = $state.raw<Feed | null>(null);
  /** A feed through another's eyes. */
  borrowed = $state.raw<Feed | null>(null);
  replay = $state.raw<Replay | null>(null);
  private feeds = $state.raw<Feed[]>([]);
  /** The host's own feed, while there may be people to manage. A seat's is not told who is knocking. */
  private hosting = $state.raw<Feed | null>(null);
  private rematching = false;

  private readonly source = $derived.by(() => {
    const source = this.replay?.playback ?? this.borrowed ?? this.held;
    return source?.shown ? source : null;
  });
  private readonly epoch = $derived((this.borrowed ?? this.held)?.epoch);
  /** What the game's page is given, once there is something to show. */
  readonly table: GameTable | null = $derived.by(() => {
    void this.epoch;
    return this.source && gameTable(this.source, this);
  });
  readonly people: People | null = $derived(this.held?.people ?? null);
  readonly me: Member | undefined = $derived(this.people?.members.find(({ id }) => id === this.people?.you));
  private readonly teamSeat = $derived(this.me?.seat ?? null);
  readonly team: MemberTeam | null = $derived(
    this.held && this.teamSeat !== null ? new MemberTeam(this.held, this.teamSeat) : null,
  );
  /** The referee comes before the host, since they may read more. */
  readonly managing: Manager | null = $derived.by(() => {
    const feed = this.refereeing || this.held?.api.token === this.saved.host ? this.held : this.hosting;
    return feed?.people ? { people: feed.people, api: new PeopleApi(feed.api) } : null;
  });
  readonly info: TableInfo | undefined = $derived((this.held ?? this.feeds.find((feed) => feed.shown))?.shown?.table);
  readonly over: boolean = $derived(this.feeds.some((feed) => feed.shown?.result));
  /** Whether leaving the page now would lose an action. */
  readonly unsent: boolean = $derived(this.feeds.some((feed) => feed.busy && !feed.online));
  readonly offline: boolean = $derived((this.borrowed ?? this.held ?? this.feeds[0])?.online === false);

  readonly places: Place[] = $derived(
    this.feeds.flatMap((feed) => {
      const { table, prompt } = feed.shown ?? {};
      if (table?.you == null || !table.seats[table.you].roles.length) return [];
      return [{ feed, seat: table.you, title: seatTitle(table.seats[table.you], table.roles), asked: !!prompt }];
    }),
  );
  /** A feed that has no part to play. */
  readonly onlooker: Feed | undefined = $derived(
    this.feeds.find((feed) => feed.shown && !this.places.some((place) => place.feed === feed)),
  );
  /** Another seat on this device that is asked while the one on show is not. */
  readonly next: Place | undefined = $derived(
    this.held?.shown?.prompt ? undefined : this.places.find((place) => place.asked),
  );
  readonly refereeing: boolean = $derived.by(() => {
    const { roles = [], seats = [], you = null } = this.held?.shown?.table ?? {};
    return you !== null && roles.some((role) => role.referee && seats[you].roles.includes(role.id));
  });

  constructor(
    saved: SavedTable,
    /** A television's room leaves the browser's saved tables alone, and shows no passing messages. */
    private readonly television = false,
  ) {
    this.awayMs = Date.now() - saved.openedAt;
    this.saved = $state.raw(television ? saved : keep(saved.id, () => ({ openedAt: Date.now(), opening: undefined })));
    this.feeds = saved.tokens.map((token) => this.connect(token));
    const remembered = tabSeat.get(saved.id);
    this.held = this.feeds.find((feed) => feed.api.token === remembered) ?? null;
    if (!this.held) this.settle();
    if (saved.opening === 'invite') this.panel = 'seats';
    if (saved.opening === 'replay') this.startReplay();
  }

  /** The routes for managing seats, if the device's holder may. */
  get manager(): TableApi | null {
    if (this.saved.host) return new TableApi(this.saved.id, this.saved.host);
    return this.refereeing && this.held ? this.held.api : null;
  }

  /** Whether the holder may look through others' eyes. */
  get seesAll(): boolean {
    return this.refereeing || this.over;
  }

  /** Opens the host's feed, if this browser has the host's token and nothing else here shows the same. */
  host(): void {
    const { id, host } = this.saved;
    if (host && !this.hosting && !this.refereeing && this.held?.api.token !== host) {
      this.hosting = new Feed(new TableApi(id, host));
    }
  }

  remember(change: (saved: SavedTable) => Partial<SavedTable>): void {
    this.saved = keep(this.saved.id, change);
  }

  /** Shows one of this device's seats, or with null the cover screen. */
  hold(feed: Feed | null): void {
    this.stopWatching();
    // Invitations that were due on opening wait behind the cover.
    if (this.held) this.panel = this.rule = null;
    this.held = feed;
    tabSeat.set(this.saved.id, feed?.api.token ?? null);
  }

  /** Changes seat with no cover, and says whose turn it is. */
  passTo({ feed, title }: Place): void {
    this.hold(feed);
    toast(`Your turn, ${withoutArticle(title)}!`);
  }

  /** Adds a seat to this device, and shows it if it is the only one. */
  adopt(token: string): void {
    if (this.saved.tokens.includes(token)) return;
    const seated = this.places.length > 0;
    this.remember(({ tokens }) => ({ tokens: [...tokens, token], shared: seated }));
    const feed = this.connect(token);
    this.feeds = [...this.feeds, feed];
    if (!seated) this.hold(feed);
  }

  seeAs(eyes: Eyes | null): void {
    if (this.replay) return this.startReplay(eyes ?? undefined);
    this.stopWatching();
    if (eyes === null || !this.held || eyes === this.info?.you) return;
    this.borrowed = new Feed(this.held.api.seeingAs(eyes), { cutOff: () => this.stopWatching() });
  }

  startReplay(as?: Eyes): void {
    this.stopWatching();
    this.panel = null;
    if (this.held) this.replay = new Replay(this.held.api.seeingAs(as === this.info?.you ? undefined : as));
  }

  /** Leaves a replay or "see as". Every change of viewer comes this way, so none inherits another's messages. */
  stopWatching(): void {
    this.borrowed?.close();
    this.replay?.close();
    this.borrowed = this.replay = null;
    clearMessages();
  }

  async rematch(swap: boolean): Promise<void> {
    const { held, saved } = this;
    if (this.rematching || !held) return;
    this.rematching = true;
    const answer = await new PeopleApi(saved.host ? new TableApi(saved.id, saved.host) : held.api).again(swap);
    if (answer.ok) return location.assign(carryOver(saved, answer.value, held.api.token));
    this.rematching = false;
    this.panel = null;
    toast(answer.refusal.message);
  }

  close(): void {
    this.stopWatching();
    [...this.feeds, this.hosting].forEach((feed) => feed?.close());
  }

  private connect(token: string): Feed {
    const feed: Feed = new Feed(new TableApi(this.saved.id, token), {
      news: (entries) => feed === this.held && !this.television && this.tell(entries),
      people: (now, before) => feed === this.held && this.tellOfPeople(now, before),
      cutOff: (why) => this.lose(feed, why),
    });
    return feed;
  }

  private tellOfPeople(now: People, before: People): void {
    // A passing message may quote words that have just been hidden.
    if (now.revision !== before.revision) clearMessages();
    newsOf(now, before, this.info, this.panel !== 'team').forEach(toast);
  }

  private tell(entries: AnyEntry[]): void {
    entries.filter((entry) => entry.notice).forEach((entry) => toast(entry.text));
  }

  /** A missing table keeps its tokens: the server may have been started on other data. */
  private lose(feed: Feed, why: Cutoff): void {
    if (why === 'table' || this.television) return void (this.cutOff = why);
    if (feed.api.token === this.saved.member) this.expelled = true;
    const alive = (token?: string): string | undefined => (token === feed.api.token ? undefined : token);
    this.remember(({ tokens, host, watch }) => ({
      tokens: tokens.filter(alive),
      host: alive(host),
      watch: alive(watch),
    }));
    this.feeds = this.feeds.filter((other) => other !== feed);
    if (this.held && this.held !== feed) return;
    this.stopWatching();
    this.settle();
    if (!this.cutOff) toast('That seat’s link no longer works on this device.');
    else if (!this.saved.title) forget(this.saved.id);
  }

  /** With no seat chosen: shows the only one, or the cover for several, or else watches as the host. */
  private settle(): void {
    const onlooker = this.saved.host ?? this.saved.watch;
    if (!this.feeds.length && onlooker) this.feeds = [this.connect(onlooker)];
    if (!this.feeds.length) this.cutOff = 'link';
    this.held = this.feeds.length === 1 ? this.feeds[0] : null;
  }
}
