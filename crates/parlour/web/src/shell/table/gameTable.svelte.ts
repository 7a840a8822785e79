/** The `Table` that a game's page is given, over a live feed or a stretch of replay. */
import { accepted, refused, type Answer } from '../../api/answer';
import { Feed, type Shown } from '../../api/feed.svelte';
import { PeopleApi } from '../../api/people';
import type { Eyes, Handover, Table, Team } from '../../games/table';
import { toastRefusal } from '../../ui/attempt.svelte';
import { spendTap } from '../../ui/taps';
import type { Playback } from './replay.svelte';

export type GameTable = Table & { readonly handover: Handover };

export type Panel = 'menu' | 'seats' | 'people' | 'team' | 'words' | 'work' | 'post' | 'ending';

/** What a table needs of the room that shows it. */
interface Surroundings {
  readonly saved: { guided?: boolean };
  readonly held: Feed | null;
  readonly refereeing: boolean;
  readonly team: Team | null;
  rule: string | null;
  panel: Panel | null;
  seeAs(eyes: Eyes | null): void;
  startReplay(as?: Eyes): void;
  rematch(swap: boolean): Promise<void>;
}

const ONLY_WATCHING = refused({ error: 'You are only watching, so nothing can be done from here.', kind: 'forbidden' });

/** `source` must have a page to show. */
export function gameTable(source: Feed | Playback, room: Surroundings): GameTable {
  const { api } = source;
  const feed = source instanceof Feed ? source : null;
  const shown = (): Shown => source.shown as Shown;
  const readOnly = (): boolean => !feed || api.as !== undefined || shown().table.you === null;
  // A referee who has borrowed a player's eyes still acts as the referee.
  const actor = (): Feed | null => (!readOnly() ? feed : feed && room.refereeing ? room.held : null);
  const send = async (action: unknown): Promise<Answer<null>> => actor()?.act(action) ?? ONLY_WATCHING;
  const act = (action: unknown): Promise<Answer<null>> => {
    spendTap();
    return send(action);
  };
  let handover = $state<Handover>('ask');

  // prettier-ignore
  return {
    get key() { return `table:${api.id}:${shown().table.you ?? 'public'}`; },
    get info() { return shown().table; },
    get version() { return shown().version; },
    get view() { return shown().view; },
    get prompt() { return readOnly() ? null : shown().prompt; },
    get waiting() { return shown().waiting ?? (readOnly() ? (shown().prompt?.text ?? null) : null); },
    get result() { return shown().result; },
    get canUndo() { return !readOnly() && shown().undo; },
    get log() { return shown().log; },
    get hasEarlier() { return (shown().log[0]?.id ?? 1) > 1; },
    get online() { return feed?.online ?? true; },
    get busy() { return actor()?.busy ?? false; },
    get refusal() { return actor()?.refusal ?? null; },
    get guided() { return !readOnly() && room.saved.guided === true; },
    get readOnly() { return readOnly(); },
    get controls() { return (feed ?? room.held)?.people?.controls ?? null; },
    get team() { return readOnly() || shown().result ? null : room.team; },
    get held() { return readOnly() ? [] : (feed?.people?.held ?? []).filter(({ seat }) => seat === shown().table.you); },
    get handover() { return handover; },
    replaying: !feed,
    seeingAs: api.as ?? null,
    act,
    undo: () => send({ type: 'undo' }),
    hint: async () => (readOnly() || !feed ? ONLY_WATCHING : feed.persist((api) => api.hint())),
    preview: async (action) => actor()?.persist((api) => api.preview(action)) ?? ONLY_WATCHING,
    picture: api.picture,
    withdraw: (id) => void toastRefusal(new PeopleApi(api).withdraw(id)),
    earlier: async () => feed?.earlier() ?? accepted(null),
    frames: (as = api.as) => api.seeingAs(as).frames(),
    seeAs: (eyes) => room.seeAs(eyes),
    replay: (as = api.as) => room.startReplay(as),
    showRule: (rule = '') => (room.rule = rule),
    open: (panel) => (room.panel = panel),
    rematch: (swap) => void room.rematch(swap),
    setHandover: (wanted) => (handover = wanted),
  };
}
