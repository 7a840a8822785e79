<!-- @component A team's own talk, and its captain. -->
<script lang="ts">
  import { randomHex } from '../../api/identity';
  import { load, save } from '../../api/storage';
  import { Attempt } from '../../ui/attempt.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { listed } from '../../ui/words';
  import type { PanelProps } from '../table/panels/panel';
  import { membersAt, nameIn } from './teams';

  const { room, info, onclose }: PanelProps = $props();
  const { team, people } = $derived(room);
  const attempt = new Attempt();
  const refereed = $derived(info.roles.some(({ referee }) => referee));
  const last = $derived(people?.talk.at(-1)?.id);
  let text = $derived(load(`${team?.key}:remark`, ''));
  /** The same words sent again have the same key, and so are said once. */
  let sent = { text: '', key: '' };
  let list = $state<HTMLElement>();

  $effect(() => void save(`${team?.key}:remark`, text || null));
  $effect(() => {
    if (last === undefined) return;
    team?.hear();
    list?.scrollTo(0, list.scrollHeight);
  });

  async function say(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!team || !text.trim()) return;
    const words = text;
    if (sent.text !== words) sent = { text: words, key: randomHex() };
    if (!(await attempt.run(team.api.talk(words, sent.key)))) return;
    sent = { text: '', key: '' };
    if (text.startsWith(words)) text = text.slice(words.length);
  }
</script>

<Dialog title="Team talk" {onclose}>
  {#if team && people}
    <div class="stack">
      <p class="aside-text">
        Only {listed(['you', ...team.mates, ...(refereed ? ['the referee'] : [])])} can read this.
      </p>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="list" role="log" aria-label="What your team has said" tabindex="0" bind:this={list}>
        {#each people.talk as { id, member, text } (id)}
          <p class={{ own: member === people.you }} dir="auto"><b>{nameIn(people, member)}</b> {text}</p>
        {/each}
      </div>
      <form class="box-and-buttons" onsubmit={say}>
        <!-- svelte-ignore a11y_autofocus -->
        <input
          class="input"
          aria-label="To your team"
          autocomplete="off"
          enterkeyhint="send"
          autofocus
          bind:value={text}
        />
        <button class="btn primary">Say</button>
      </form>
      {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
      {#if team.leads && team.mates.length && people.controls.senders === 'captain'}
        <label class="field">
          <span>Captain <small>Sends for the team.</small></span>
          <select
            class="input"
            bind:value={() => people.you, (id) => id !== null && attempt.run(team.api.setMember(id, { captain: true }))}
          >
            {#each membersAt(people, team.seat) as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/if}
    </div>
  {/if}
</Dialog>

<style>
  .list {
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: 32dvh;
    overflow-y: auto;
  }
  .list p {
    align-self: start;
    max-width: 85%;
    padding: 5px 10px;
    border-radius: var(--radius);
    background: var(--paper-shade);
    overflow-wrap: anywhere;
  }
  .list .own {
    align-self: end;
    background: var(--baize);
    color: var(--paper);
  }
  .list b {
    display: block;
    font-size: 0.8rem;
  }
</style>
