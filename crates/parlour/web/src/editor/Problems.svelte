<!-- @component The strip along the bottom: whether the draft can be played, and a way to each problem. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import { capitalised, counted } from '../ui/words';
  import { parsePath, pathText, type Path } from './path';
  import { theWork } from './work.svelte';

  let { listing = $bindable() }: { listing: boolean } = $props();
  const work = theWork();
  const count = $derived(work.problems.length);

  function subject(path: Path): string {
    const name = work.get([...path.slice(0, 2), 'name']);
    return typeof name === 'string' && name.trim() ? name : capitalised(String(path[0] ?? 'file'));
  }

  /** Opens the part of the editor that holds a value, and goes to its field or the nearest round it. */
  async function seek(path: Path): Promise<void> {
    [work.sought, listing] = [path, false];
    await tick();
    const holders = path.map((_, n) => pathText(path.slice(0, path.length - n)));
    const found = holders.map((at) => document.querySelector(`[data-path="${CSS.escape(at)}"]`)).find(Boolean);
    found?.scrollIntoView({ block: 'center' });
    found?.querySelector<HTMLElement>('input, select, textarea, [tabindex]')?.focus();
  }
</script>

<footer class={{ faulty: count > 0 || work.trouble }}>
  {#if listing && count > 0}
    <ul>
      {#each work.problems as { path, message }, n (n)}
        {const at = $derived(parsePath(path))}
        <li><button onclick={() => seek(at)}><b>{subject(at)}:</b> {message}</button></li>
      {/each}
    </ul>
  {/if}
  <div>
    <span role="status" aria-busy={!work.checked}>
      {#if work.trouble}
        <button class="btn quiet" onclick={() => work.check()}>{work.trouble} Try again</button>
      {:else if count > 0}
        <button class="btn quiet" aria-expanded={listing} onclick={() => (listing = !listing)}>
          <Icon name="warning" />{counted(count, 'thing')} to mend<Icon name={listing ? 'down' : 'up'} />
        </button>
      {:else}<Icon name="check" /> Ready to play{/if}
    </span>
    {#if work.keeper.failing}
      <b role="alert">This browser cannot save it: its storage is full or off. Download it before you leave.</b>
    {:else}<small>{work.keeper.state === 'saved' ? 'Draft saved' : 'Saving…'}</small>{/if}
  </div>
</footer>

<style>
  footer {
    border-top: 1px solid var(--gilt-dark);
    background: var(--baize);
    color: var(--paper);
  }
  .faulty {
    background: #fbe4dc;
    color: #7c1216;
  }
  div,
  span {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    font-weight: 600;
  }
  div {
    min-height: var(--target);
    padding: 0 14px;
  }
  .btn {
    padding: 0;
  }
  small {
    font-weight: 400;
  }
  ul {
    max-height: 35dvh;
    overflow-y: auto;
    list-style: none;
  }
  li button {
    width: 100%;
    min-height: var(--target);
    padding: 4px 14px;
    border-bottom: 1px solid #7c121633;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
