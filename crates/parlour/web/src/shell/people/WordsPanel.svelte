<!-- @component Approving what is held, and hiding what has been said. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Member, Saying } from '../../generated/server';
  import { Attempt } from '../../ui/attempt.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { PanelProps } from '../table/panels/panel';
  import { nameIn, titleAt } from './teams';

  const { room, info, onclose }: PanelProps = $props();
  const PAGE = 30;
  const manager = $derived(room.managing);
  const attempt = new Attempt();
  const notes = $state<Record<number, string>>({});
  let said = $state.raw<Saying[]>([]);
  let length = $state(PAGE);
  let hiding = $state<string | null>(null);
  const news = $derived(JSON.stringify([room.held?.shown?.version, manager?.people.revision, manager?.people.talk]));

  $effect(() => {
    const asked = news;
    void untrack(() => manager?.api.said())?.then(
      (answer) => answer.ok && asked === news && (said = [...answer.value.said].reverse()),
    );
  });

  /** Who sent something, and whether only to their team. */
  function source({ text, at }: Saying, { name, seat }: Member): string {
    const remark = manager?.people.talk.find((other) => other.at === at && other.text === text);
    if (remark) return `${name}, within ${titleAt(info, remark.seat)}`;
    return seat === null ? name : `${name} (${titleAt(info, seat)})`;
  }
</script>

<Dialog title="Moderation" wide {onclose}>
  {#if manager}
    {const { api, people } = $derived(manager)}
    <div class="stack">
      {#if !room.over}
        <label class="check">
          <input
            type="checkbox"
            bind:checked={() => people.controls.hold, (hold) => attempt.run(api.setControls({ hold }))}
          />
          Hold arguments and talk for my approval
        </label>
      {/if}
      {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
      {#each people.held as { id, seat, member, open, argument, words } (id)}
        {const from = $derived(
          member === null ? titleAt(info, seat) : `${nameIn(people, member)} (${titleAt(info, seat)})`,
        )}
        <section class="stack" aria-label="From {from}">
          <b>{from}: {open ? '' : 'private '}{argument ? 'argument' : 'message'}</b>
          {#each words as text, n (n)}<p class="typed" dir="auto">{text}</p>{/each}
          <div class="row">
            <button class="btn primary" onclick={() => attempt.run(api.judge(id, true))}>Approve</button>
            <button class="btn" onclick={() => attempt.run(api.judge(id, false, notes[id]))}>Send back</button>
            <input
              class="input"
              aria-label="Why it is sent back"
              placeholder="Why? (optional)"
              bind:value={notes[id]}
            />
          </div>
        </section>
      {/each}
      <h3 class="ruled">What has been written</h3>
      <ul>
        {#each said.slice(0, length) as saying, n (n)}
          {const author = $derived(people.members.find(({ id }) => id === saying.member))}
          <li class="row">
            <p class="typed" dir="auto"><small>{author ? source(saying, author) : ''}</small>{saying.text}</p>
            {#if author && !room.over}
              {const verb = $derived(author.muted ? 'Unmute' : 'Mute')}
              <button
                class="btn quiet"
                aria-label="{verb} {author.name}"
                onclick={() => attempt.run(api.setMember(author.id, { muted: !author.muted }))}
              >
                {verb}
              </button>
            {/if}
            <button class="btn" aria-label="Hide: {saying.text}" onclick={() => (hiding = saying.text)}>Hide</button>
          </li>
        {:else}
          <li class="aside-text">Nothing yet.</li>
        {/each}
      </ul>
      {#if said.length > length}<button class="btn" onclick={() => (length += PAGE)}>Show more</button>{/if}
    </div>
    {#if hiding !== null}
      <Confirm
        title="Hide these words?"
        text="They leave every screen, replay and report, for good. What they did in the game stands."
        verb="Hide them"
        onconfirm={() => hiding !== null && attempt.run(api.hide(hiding))}
        onclose={() => (hiding = null)}
      />
    {/if}
  {/if}
</Dialog>

<style>
  section {
    padding: 10px;
    border-radius: var(--radius);
    background: var(--gilt-pale);
  }
  .typed,
  .input {
    flex: 1 1 8rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--ink-soft);
  }
  ul {
    list-style: none;
  }
  li {
    padding: 4px 0;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
</style>
