/** A team's shared texts. What is typed here lies over the host's copy, and is stored, until the host has merged it. */
import type { Answer } from '../../api/answer';
import { randomHex } from '../../api/identity';
import type { DraftChange } from '../../api/people';
import { load, save } from '../../api/storage';
import type { People } from '../../generated/server';

type Copy = Pick<People, 'drafts' | 'drafts_version'>;

interface Edit {
  /** The text that the typing began from. */
  base: string;
  text: string;
  /** What was sent and has not been answered. It is sent again as it was, so that it is merged once. */
  sent?: { text: string; key: string };
}

const PAUSE_MS = 400;
const RETRY_MS = 2000;

export class SharedDrafts {
  private edits = $state.raw<Record<string, Edit>>({});
  private replied = $state.raw<Copy>({ drafts: {}, drafts_version: 0 });
  private sending = false;

  constructor(
    private readonly storageKey: string,
    private readonly pushed: () => Copy | null,
    private readonly send: (change: DraftChange) => Promise<Answer<Copy>>,
    private readonly onrefused: (message: string) => void,
  ) {
    this.edits = load(storageKey, {});
    setTimeout(() => this.flush());
  }

  private get shared(): Copy['drafts'] {
    const pushed = this.pushed();
    return (pushed && pushed.drafts_version >= this.replied.drafts_version ? pushed : this.replied).drafts;
  }

  get names(): string[] {
    return Object.keys(this.shared);
  }

  get(name: string): string {
    return this.edits[name]?.text ?? this.shared[name] ?? '';
  }

  set(name: string, text: string): void {
    if (text === this.get(name)) return;
    this.keep(name, { ...(this.edits[name] ?? { base: this.get(name) }), text });
    setTimeout(() => this.flush(), PAUSE_MS);
  }

  private keep(name: string, edit?: Edit): void {
    const others = Object.entries(this.edits).filter(([other]) => other !== name);
    this.edits = Object.fromEntries(edit ? [...others, [name, edit]] : others);
    save(this.storageKey, edit || others.length ? this.edits : null);
  }

  private async flush(): Promise<void> {
    const [name] = Object.keys(this.edits);
    if (this.sending || name === undefined) return;
    const { base, text, sent = { text, key: randomHex() } } = this.edits[name];
    this.keep(name, { base, text, sent });
    this.sending = true;
    const answer = await this.send({ name, base, ...sent });
    this.sending = false;
    const typed = this.edits[name].text;
    if (answer.ok) {
      this.replied = answer.value;
      this.keep(name, typed === sent.text ? undefined : { base: sent.text, text: typed });
    } else if (!answer.unanswered) {
      // The words stay in the box, and go with the next change.
      this.keep(name, { base, text: typed });
      return this.onrefused(answer.refusal.message);
    }
    setTimeout(() => this.flush(), answer.ok ? PAUSE_MS : RETRY_MS);
  }
}
