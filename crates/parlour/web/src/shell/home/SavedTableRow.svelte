<!-- @component One of this browser's games: where it stands, and the ways to be rid of it. -->
<script lang="ts">
  import { ASK_AGAIN_MS } from '../../api/keepAsking.svelte';
  import { TableApi } from '../../api/table';
  import { transport } from '../../api/transport';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { ago } from '../../ui/words';
  import { saveGame } from '../gameFile';
  import { tableHref } from '../route';
  import { forget, type SavedTable } from '../savedTables';
  import { fetchStanding, type Standing } from './standing';

  const { saved, ongone }: { saved: SavedTable; ongone: () => void } = $props();
  const REFRESH_MS = 30_000;
  const title = $derived(saved.title || 'A game');
  let standing = $state.raw<Standing>();
  let removing = $state(false);
  let error = $state<string | null>(null);

  async function refresh(): Promise<void> {
    if (!document.hidden) standing = await fetchStanding(saved);
  }

  void refresh();

  $effect(() => {
    if (!standing || standing.state === 'over') return;
    const timer = setTimeout(refresh, standing.unanswered ? ASK_AGAIN_MS : REFRESH_MS);
    return () => clearTimeout(timer);
  });

  function drop(): void {
    removing = false;
    forget(saved.id);
    ongone();
  }

  async function destroy(host: string): Promise<void> {
    const answer = await new TableApi(saved.id, host).delete();
    if (answer.ok) drop();
    else error = answer.refusal.message;
  }
</script>

<svelte:document onvisibilitychange={refresh} />

<li>
  <a href={tableHref(saved.id)}>
    <span class="titled">
      <b>{title}</b> <small>{standing?.seats ? `${standing.seats} · ` : ''}{ago(Date.now() - saved.openedAt)}</small>
    </span>
    <span class="standing {standing?.state}">{standing?.text ?? '…'}</span>
  </a>
  <IconButton icon="close" label="Put away {title}" onclick={() => (removing = true)} />
  {#if removing}
    <Dialog title="Put away this game?" onclose={() => (removing = false)}>
      <div class="stack">
        {#if standing?.state === 'gone'}
          <p>{title} has been cleared away, and is only a name in this list.</p>
          <button class="btn" onclick={drop}>Forget it on this browser</button>
        {:else if transport.onDevice && saved.host && standing?.state !== 'shut'}
          {const host = $derived(saved.host)}
          <p>{title} is kept only on this device. Deleting it cannot be undone.</p>
          <button class="btn" onclick={() => saveGame(saved)}>Save it to a file first</button>
          <button class="btn danger" onclick={() => destroy(host)}>Delete it</button>
        {:else}
          <p>Forgetting {title} takes it off this browser. Others can play on, but you would need a link to return.</p>
          <button class="btn" onclick={drop}>Forget it on this browser</button>
          {#if saved.host}
            {const host = $derived(saved.host)}
            <p>As its host, you can also delete it from the server. That cannot be undone.</p>
            <button class="btn danger" onclick={() => destroy(host)}>Delete it for everyone</button>
          {/if}
        {/if}
        {#if error}<p class="error-text" role="alert">{error}</p>{/if}
      </div>
    </Dialog>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
  }
  li:not(:last-child) {
    border-bottom: 1px solid var(--rule);
  }
  a {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 12px;
    min-width: 0;
    padding: 8px 6px;
    border-radius: 6px;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover {
    background: var(--paper-shade);
  }
  .titled {
    flex: 1 1 9rem;
  }
  .standing {
    color: var(--ink-soft);
    font: italic 1rem/1.2 var(--serif);
  }
  .yours {
    padding: 5px 12px;
    border-radius: 14px;
    background: var(--baize);
    color: var(--paper);
    font: 600 0.85rem var(--sans);
  }
</style>
