<!-- @component This browser's games, the latest first. -->
<script lang="ts">
  import ExpiryLine from '../ExpiryLine.svelte';
  import { savedTables } from '../savedTables';
  import SavedTableRow from './SavedTableRow.svelte';

  /** Each row asks the server, so more are shown only on request. */
  const MORE = 10;
  let games = $state.raw(savedTables());
  let shown = $state(3);
</script>

{#if games.length}
  <section class="sheet" aria-labelledby="your-games">
    <h2 class="ruled" id="your-games">Your games</h2>
    <ul>
      {#each games.slice(0, shown) as saved (saved.id)}
        <SavedTableRow {saved} ongone={() => (games = games.filter((other) => other !== saved))} />
      {/each}
    </ul>
    {#if games.length > shown}
      <button class="btn quiet" onclick={() => (shown += MORE)}>Earlier games ({games.length - shown})</button>
    {/if}
    <ExpiryLine />
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: min(100%, 44rem);
    margin: auto;
    padding: 14px 14px 10px;
  }
  ul {
    list-style: none;
  }
  .quiet {
    color: var(--velvet);
  }
</style>
