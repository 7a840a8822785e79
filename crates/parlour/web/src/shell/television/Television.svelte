<!-- @component A table for across a room. It is laid out at one size and scaled, so it reads the same on any screen. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { loadPart } from '../../games';
  import { fitted } from '../../ui/fit';
  import { counted } from '../../ui/words';
  import CodeSign from '../door/CodeSign.svelte';
  import LoadFailure from '../LoadFailure.svelte';
  import Notice from '../Notice.svelte';
  import { membersAt } from '../people/teams';
  import Teams from '../people/Teams.svelte';
  import { now } from '../post/clock';
  import { inBrief } from '../post/times';
  import Countdown from '../table/Countdown.svelte';
  import { Room } from '../table/room.svelte';
  import { stayAwake } from './awake';
  import { tuneTo } from './screens';

  const props: { id: string; token: string } = $props();
  const { id, token } = untrack(() => props);
  const [WIDTH, HEIGHT] = [1280, 720];
  const room = new Room({ id, title: '', game: '', openedAt: 0, tokens: [token], invitations: {} }, true);
  const { people, info, table } = $derived(room);
  const game = $derived(info?.game);
  const code = $derived(people?.door === 'shut' ? null : people?.code);
  const names = $derived(info?.seats.map((_, seat) => membersAt(people, seat).map(({ name }) => name)) ?? []);
  const count = $derived(names.flat().length + membersAt(people, null).length);
  let [width, height] = $state([WIDTH, HEIGHT]);
  const scale = $derived(Math.min(width / WIDTH, height / HEIGHT));
  const line = $derived.by(() => {
    if (room.offline) return 'Offline. Trying again…';
    return people?.controls.paused ? 'The table is paused.' : (table?.result?.text ?? table?.waiting ?? '');
  });

  onDestroy(() => room.close());
  $effect(stayAwake);
  $effect(() => {
    if (people?.next) tuneTo(people.next.id, token);
  });
</script>

<svelte:head><title>{info?.title ?? 'The room’s screen'} · Parlour</title></svelte:head>
<svelte:window bind:innerWidth={width} bind:innerHeight={height} />

{#if room.cutOff}
  <Notice title="This screen has been turned off" text="The host has removed it, or cleared the table away.">
    <a class="btn primary" href="#/tv">Enter a code</a>
  </Notice>
{:else if room.me?.admitted === false}
  <Notice title="One moment" text="The host will let this screen in." />
{:else}
  <main
    class="wallpaper"
    data-table={table && !room.offline ? 'live' : undefined}
    style:width="{width / scale}px"
    style:height="{height / scale}px"
    style:transform="scale({scale})"
  >
    {#if people && info && people.controls.gathering}
      <div class="gathering">
        <div class="sheet door">
          <h1>{info.title}</h1>
          {#if code}<CodeSign {code} upright />{/if}
          <p role="status">
            {room.offline ? line : count ? `${counted(count, 'player')} here` : 'Waiting for the players'}
          </p>
        </div>
        <div class="teams" {@attach fitted(28)}><div><Teams {people} {info} /></div></div>
      </div>
    {:else if table && game}
      <header class={{ paused: people?.controls.paused }}>
        <h1 role="status" style:font-size="{line.length > 110 ? 22 : line.length > 50 ? 28 : 38}px">{line}</h1>
        {#if people?.deadline}<div class="clock"><Countdown deadline={people.deadline} /></div>
        {:else if people?.schedule?.due}<p class="due">
            This turn is due <b>{inBrief(people.schedule.due, now())}</b>
          </p>{/if}
        {#if code}<div class="code"><CodeSign {code} /></div>{/if}
      </header>
      <div class="game">
        {#await loadPart(game, (entry) => entry.screen()) then Screen}
          {#key table}<Screen {table} {names} />{/key}
        {:catch}
          <LoadFailure />
        {/await}
      </div>
    {/if}
  </main>
{/if}

<style>
  main {
    position: fixed;
    top: 0;
    left: 0;
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
    transform-origin: 0 0;
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 24px;
    height: 100px;
    padding: 0 8px 0 28px;
    border-bottom: 2px solid var(--gilt-dark);
    background: linear-gradient(#3a1518, var(--night));
    color: var(--gilt-pale);
  }
  .paused {
    background: var(--baize);
  }
  h1 {
    overflow-wrap: anywhere;
  }
  header h1 {
    flex: 1;
    max-height: 100%;
    overflow: hidden;
    color: var(--paper);
  }
  .clock :global([role='timer']) {
    font-size: 44px;
  }
  .due {
    display: grid;
    flex: none;
    margin: 0;
    font-size: 18px;
    line-height: 1.2;
    text-align: center;
  }
  .due b {
    font-size: 32px;
  }
  .code {
    --qr: 88px;
    font-size: 18px;
  }
  .game {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden;
  }
  .gathering {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 470px minmax(0, 1fr);
    align-items: center;
    gap: 32px;
    min-height: 0;
    padding: 28px 36px;
  }
  .teams {
    display: flex;
    height: 100%;
    overflow: hidden;
  }
  .teams > div {
    flex: 1;
    min-width: 0;
    margin: auto 0;
  }
  .door p {
    margin: 12px 0 0;
    color: var(--ink-soft);
    font: italic 26px var(--serif);
    text-align: center;
  }
  .door {
    --qr: 300px;
    padding: 28px;
    font-size: 30px;
  }
  .door h1 {
    margin-bottom: 16px;
    font-size: 38px;
    text-align: center;
  }
</style>
