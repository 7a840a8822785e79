<!-- @component On the home page: a copy of the game just left, a newer version, and whether the network is needed. -->
<script lang="ts">
  import { saveGame } from '../shell/gameFile';
  import { fetchStanding } from '../shell/home/standing';
  import { savedTables, type SavedTable } from '../shell/savedTables';
  import Icon from '../ui/Icon.svelte';
  import { device } from './device.svelte';

  const STATES = {
    'not yet': 'Getting ready to play with no network…',
    yes: 'Ready to play with no network.',
    failed: 'Parlour still needs the network to open: its download was cut short, or this browser would not keep it.',
    never: 'Here Parlour needs the network to open: a browser keeps only sites whose address starts with https.',
  };
  const onHomeScreen = matchMedia('(display-mode: standalone)').matches;
  let atRisk = $state.raw<SavedTable>();
  let blocked = $state(false);

  /** The latest game, if it is unfinished and has been opened since it was last saved to a file. */
  async function findGameAtRisk(): Promise<void> {
    const [latest] = savedTables();
    if (!latest?.host || latest.guided || (latest.filedAt ?? 0) > latest.openedAt) return;
    const { state } = await fetchStanding(latest);
    if (state === 'yours' || state === 'waiting') atRisk = latest;
  }

  function save(game: SavedTable): void {
    atRisk = undefined;
    void saveGame(game);
  }

  void findGameAtRisk();
</script>

{#if atRisk && !device.persisted}
  {const game = $derived(atRisk)}
  <div class="sheet">
    <p><b>Stopping for a while?</b> A browser may clear a game that is left for a week. A file keeps it safe.</p>
    <button class="btn" onclick={() => save(game)}><Icon name="download" />Save to a file</button>
  </div>
{/if}
{#if device.update}
  <div class="sheet">
    <p role="status">
      <b>A newer Parlour is ready.</b>
      {blocked ? 'Close its other tabs first, so that no game is interrupted.' : 'Your games will be kept.'}
    </p>
    <button class="btn" onclick={() => device.takeUpdate().then(() => (blocked = true))}>Update now</button>
  </div>
{/if}
<p class="state" role="status">
  {STATES[device.installed]}
  {#if device.installed === 'yes' && !onHomeScreen}To keep it handy, choose Add to Home Screen in the browser’s menu.{/if}
  {#if device.installed === 'failed'}<button class="btn" onclick={() => device.fetchSite()}>Try again</button>{/if}
</p>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 8px 16px;
    width: min(100%, 44rem);
    margin: -10px auto 0;
    padding: 14px 20px;
  }
  p {
    flex: 1 1 16rem;
  }
  b {
    color: var(--velvet);
    font: 700 1.1rem var(--serif);
  }
  .state {
    order: 1;
    color: var(--gilt-pale);
    font: italic 1rem/1.35 var(--serif);
    text-align: center;
  }
</style>
