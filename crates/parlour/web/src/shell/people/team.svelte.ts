/** One member's part in their team. */
import type { Feed } from '../../api/feed.svelte';
import { PeopleApi } from '../../api/people';
import { load, save } from '../../api/storage';
import type { Team } from '../../games/table';
import type { Member } from '../../generated/server';
import { toastRefusal } from '../../ui/attempt.svelte';
import { toast } from '../../ui/messages.svelte';
import { SharedDrafts } from './drafts.svelte';
import { membersAt } from './teams';

export class MemberTeam implements Team {
  readonly api: PeopleApi;
  /** Names this member at this seat, in storage. */
  readonly key: string;
  private readonly shared: SharedDrafts;
  private heard = $state(0);

  constructor(
    private readonly feed: Feed,
    readonly seat: number,
  ) {
    this.api = new PeopleApi(feed.api);
    this.key = `table:${feed.api.id}:team:${seat}:${feed.api.token.slice(0, 6)}`;
    this.heard = load(`${this.key}:heard`, 0);
    // What was typed for this team must not reach the next.
    const send: PeopleApi['draft'] = (change) => (this.me ? this.api.draft(change) : new Promise(() => undefined));
    this.shared = new SharedDrafts(`${this.key}:drafts`, () => feed.people, send, toast);
  }

  private get members(): Member[] {
    return membersAt(this.feed.people, this.seat);
  }

  private get me(): Member | undefined {
    return this.members.find(({ id }) => id === this.feed.people?.you);
  }

  get mates(): string[] {
    return this.members.filter((member) => member !== this.me).map(({ name }) => name);
  }

  get leads(): boolean {
    return this.me?.captain ?? false;
  }

  get captain(): string | null {
    if (this.leads || this.feed.people?.controls.senders === 'anyone') return null;
    return this.members.find(({ captain }) => captain)?.name ?? null;
  }

  get awaitedVoters(): string[] {
    const voted = this.feed.people?.voted ?? [];
    return this.me && voted.includes(this.me.id)
      ? this.members.filter(({ id }) => !voted.includes(id)).map(({ name }) => name)
      : [];
  }

  get drafts(): string[] {
    return this.shared.names;
  }

  get unread(): number {
    return this.feed.people?.talk.filter(({ id, member }) => id > this.heard && member !== this.me?.id).length ?? 0;
  }

  draft = (name: string): string => this.shared.get(name);
  write = (name: string, text: string): void => this.shared.set(name, text);
  count = (): void => void toastRefusal(this.api.count());

  /** Notes that the talk has been read. */
  hear(): void {
    save(`${this.key}:heard`, (this.heard = this.feed.people?.talk.at(-1)?.id ?? 0));
  }
}
