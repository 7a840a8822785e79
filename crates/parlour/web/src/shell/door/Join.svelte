<!-- @component `#/join/CODE`: a name, and one tap on a team. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { doorway, join, PeopleApi } from '../../api/people';
  import { load, save } from '../../api/storage';
  import { TableApi } from '../../api/table';
  import { transport } from '../../api/transport';
  import type { Doorway } from '../../generated/server';
  import { Attempt } from '../../ui/attempt.svelte';
  import { capitalised, counted, listed } from '../../ui/words';
  import NeedsServer from '../NeedsServer.svelte';
  import Notice from '../Notice.svelte';
  import { tableHref, type Route } from '../route';
  import { acceptLink, find, keep } from '../savedTables';
  import { NO_SUCH_CODE, tidyCode } from './code';
  import CodeForm from './CodeForm.svelte';

  const { route }: { route: Route } = $props();
  const code = tidyCode(untrack(() => route.path[0] ?? ''));
  const REFRESH_MS = 2500;
  const attempt = new Attempt();
  let door = $state.raw<Doorway>();
  /** The name that was asked for last, and turned out to be another person's. */
  const taken = untrack(() => route.query.get('taken'));
  let name = $state(taken ? `${taken} ` : load('name', ''));
  /** Who this browser already is at the table. */
  let known = $state<{ name: string; token: string }>();
  let box = $state<HTMLInputElement>();

  async function look(): Promise<void> {
    door = await attempt.run(doorway(code), NO_SUCH_CODE);
    const token = door && find(door.id)?.member;
    const answer = door && token ? await new PeopleApi(new TableApi(door.id, token)).people() : undefined;
    const me = answer?.ok && answer.value.members.find(({ id }) => id === answer.value.you);
    if (me && token) [known, name] = [{ name: me.name, token }, ''];
  }

  async function sit(id: string, token: string): Promise<void> {
    await acceptLink(id, token, 'join');
    keep(id, () => ({ member: token, code }));
    location.replace(tableHref(id));
  }

  async function enter(seat?: number): Promise<void> {
    if (attempt.busy) return;
    if (!name.trim()) {
      attempt.error = 'Give your name first.';
      return box?.focus();
    }
    const joined = await attempt.run(join(code, name, seat), NO_SUCH_CODE);
    if (!joined) return;
    save('name', name.trim());
    await sit(joined.id, joined.token);
  }

  if (code && !transport.onDevice) void look();

  // A class fills the teams while each pupil is still choosing. A failure ends this, since wrong codes are counted.
  $effect(() => {
    if (!door) return;
    const timer = setTimeout(async () => {
      const answer = await doorway(code);
      if (answer.ok) door = answer.value;
    }, REFRESH_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if transport.onDevice}
  <Notice title="Join a game" text="A code works at the address that is shown beside it."><NeedsServer /></Notice>
{:else if door}
  {const { id, title, seats } = $derived(door)}
  {const shut = $derived(door.door === 'shut')}
  {const dealing = $derived(door.gathering && seats.length > 0)}
  {const welcome = $derived(taken ? `Someone here is called ${taken}. Add an initial, or use a nickname.` : 'Come in!')}
  <Notice {title} text={shut ? 'The door is shut. If you were playing, give the name that you had.' : welcome} busy>
    {#if known}
      {const { token } = $derived(known)}
      <button class="btn primary" onclick={() => sit(id, token)}>Carry on as {known.name}</button>
    {/if}
    <label>
      <b>{known ? 'Or join as someone else' : 'Your name'}</b>
      <input
        class="input"
        autocomplete="given-name"
        enterkeyhint="done"
        bind:this={box}
        bind:value={name}
        onkeydown={({ key }) => key === 'Enter' && (seats.length ? box?.blur() : enter())}
        {@attach (input) => untrack(() => void ((name && !taken) || setTimeout(() => input.focus())))}
      />
    </label>
    {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
    {#if dealing}<button class="btn primary" onclick={() => enter()}>Deal me a team</button>{/if}
    {#if seats.length}
      <div class="seats" role="group" aria-label="Where will you sit?">
        {#each seats as { seat, title, roles, people } (seat)}
          <button class={['btn', { primary: !people && !dealing }]} onclick={() => enter(seat)}>
            <b>{capitalised(title)}</b>
            {#if listed(roles).toLowerCase() !== title.toLowerCase()}<small>{listed(roles)}</small>{/if}
            <small>{people ? `${counted(people, 'player')} here` : 'Free'}</small>
          </button>
        {/each}
      </div>
    {/if}
    {#if !dealing}
      <button class={['btn', { primary: !seats.length }]} onclick={() => enter()}>
        {shut ? 'Ask to come back' : seats.length ? 'Watch, or wait to be seated' : 'Watch'}
      </button>
    {/if}
  </Notice>
{:else if code && !attempt.error}
  <div class="wallpaper"></div>
{:else}
  <Notice title="Join a game" text="The code is on the host’s screen.">
    {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
    <CodeForm page="join" label="Your code" verb="Join" tried={code} />
  </Notice>
{/if}

<style>
  label {
    display: grid;
    gap: 4px;
  }
  input {
    font-size: 1.2rem;
    text-align: center;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: 8px;
  }
  .seats button {
    flex-direction: column;
    gap: 2px;
    min-height: 60px;
    padding: 8px;
  }
  .seats b {
    font: 700 1.15rem/1.1 var(--serif);
  }
  small {
    font-weight: 400;
  }
</style>
