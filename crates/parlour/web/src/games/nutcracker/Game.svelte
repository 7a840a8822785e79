<!-- Lays out the theatre, and connects the table to the player's hand and to the stage. -->
<script lang="ts" module>
  /** The viewers who have raised the curtain, since a shared device mounts the page afresh for each go. */
  const begun: string[] = [];
</script>

<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Action, Button, Square } from '../../generated/nutcracker';
  import Unloaded from '../../ui/Unloaded.svelte';
  import Cameo from './art/Cameo.svelte';
  import Cheese from './art/Cheese.svelte';
  import Portrait from './art/Portrait.svelte';
  import Board from './board/Board.svelte';
  import { noMarks } from './board/marks';
  import Controls from './child/Controls.svelte';
  import { Guide } from './child/guide.svelte';
  import Opening from './child/Opening.svelte';
  import PictureButton from './child/PictureButton.svelte';
  import { viewer } from './child/viewer.svelte';
  import Chances from './play/Chances.svelte';
  import CloseUp from './play/CloseUp.svelte';
  import { dragging, type Point } from './play/dragging';
  import { keepFocus, shortcuts } from './play/keyboard';
  import { Hand } from './play/hand.svelte';
  import type { Note } from './play/why';
  import { marksOf } from './play/marking';
  import Orders from './play/Orders.svelte';
  import { deedsOf } from './play/picks';
  import Prompter from './play/Prompter.svelte';
  import Tray, { type Sheet } from './play/Tray.svelte';
  import { holdingText } from './play/wording';
  import { byPlace, hasGoals, speakerOf, warningOf } from './scene';
  import Card from './scenes/Card.svelte';
  import Prologue from './scenes/Prologue.svelte';
  import Proscenium from './scenes/Proscenium.svelte';
  import { isThrow, placeOf } from './show/cues';
  import { Director } from './show/director.svelte';
  import Line from './story/Line.svelte';
  import { setShowRule } from './story/rules';
  import Story from './story/Story.svelte';
  import type { BattleTable } from './table';
  import { progress } from './tale/progress.svelte';
  import './theatre.css';

  const props: { table: BattleTable } = $props();
  const table = untrack(() => props.table);
  const director = new Director(table.view, table.log, !table.readOnly);
  const hand = new Hand(table);
  const guide = new Guide(table, hand);
  viewer.sit(table);
  setShowRule((rule) => table.showRule(rule));

  let root: HTMLElement | undefined = $state();
  let board: Board | undefined = $state();
  let width = $state(0);
  let sheet: Sheet | undefined = $state();
  const isNew = table.view.turn === 1 && (viewer.child || hasGoals(table.view) || !!table.view.script.story.opening);
  let overture = $state(isNew && !begun.includes(table.key) && !table.readOnly && !table.result);
  /** Where the finger is that carries what is in hand. */
  let carried: Point | undefined = $state.raw();
  let later: typeof import('./later') | undefined = $state.raw();
  let unloaded = $state(false);
  let peeking = $state(false);
  let announcements: { id: number; text: string }[] = $state.raw([]);

  const { view } = $derived(table);
  const { cue, scene } = $derived(director);
  const wide = $derived(width >= 900 && !viewer.child);
  const narrow = $derived(viewer.child && Math.min(view.board.width, view.board.height) <= 5);
  const playing = $derived(!table.readOnly && !view.ending);
  const asked = $derived(!!table.prompt && !table.prompt.throw && !!view.offers && !director.busy);
  const marks = $derived.by(() => {
    if (!asked) return noMarks;
    const own = marksOf(view, hand);
    return viewer.child ? { ...own, tags: [], beckon: guide.place } : own;
  });
  const focus = $derived(
    placeOf(cue?.detail) ?? hand.plan?.at ?? hand.held?.from ?? hand.looked ?? marks.beckon ?? undefined,
  );
  /** Those whom a child has tapped to no purpose hop for her. */
  const moving = $derived.by(() => {
    const poked = asked && viewer.child && hand.note && !hand.held ? hand.looked : undefined;
    return new Set(poked ? scene.pieces.flatMap(({ id, at }) => (at === poked ? id : [])) : director.moving);
  });
  const rescues = $derived(view.offers?.buttons.filter((b) => b.action.type === 'rescue') ?? []);
  const spent = $derived(
    asked && !!view.offers?.finish && !hand.plan && hand.picks.length + deedsOf(view).length === 0,
  );
  const choosing = $derived(asked && view.bouts.some(({ mine }) => mine));
  const staged = $derived(!!cue?.moment || !!scene.duel || choosing || (asked && rescues.length > 0));
  const ending = $derived(director.busy || peeking || table.replaying ? null : view.ending);
  const chances = $derived.by(() => {
    const preview = asked ? (hand.plan?.preview ?? (wide ? hand.outlook : undefined)) : undefined;
    return preview && (preview.aim || preview.duel || preview.fights.length) ? preview : undefined;
  });
  /** A throw that has no dice on the board. */
  const throwing = $derived(
    !scene.duel && !cue?.beat && cue?.detail?.type !== 'shot' && isThrow(cue?.detail) ? cue?.entries[0] : undefined,
  );

  const [message, tone] = $derived.by((): [Note, 'ask' | 'wait' | 'no' | 'hint'] => {
    if (cue?.beat === 'poised' && director.waiting) return [{ text: 'Tap to roll.' }, 'ask'];
    if (cue?.beat && cue.beat !== 'landed') return [{ text: 'The dice are thrown…' }, 'wait'];
    if (cue) return [{ text: cue.entries.find(({ text }) => text)?.text ?? 'Once more…' }, 'wait'];
    if (hand.note) return [hand.note, 'no'];
    if (hand.plan) return [{ text: hand.plan.text }, hand.plan.hinted ? 'hint' : 'ask'];
    if (hand.held) return [{ text: holdingText(view.names, hand.held, hand.count, hand.picks) }, 'ask'];
    if (table.prompt) return [{ text: table.prompt.text }, 'ask'];
    return [{ text: table.result?.text ?? table.waiting ?? '' }, 'wait'];
  });

  $effect.pre(() => {
    if (overture) return;
    const [latest, log] = [view, [...table.log]];
    untrack(() => {
      const news = director.follow(latest, log).filter(({ text, notice }) => text && !notice);
      announcements = [...announcements, ...news].slice(-30);
    });
  });

  // A partner's move changes the board without changing this seat's prompt.
  const question = $derived(`${table.prompt?.id} ${table.log.findLast(({ notice }) => !notice)?.id}`);
  $effect.pre(() => {
    if (question) untrack(() => void hand.refresh());
  });

  $effect.pre(() => {
    if (question && viewer.child) untrack(() => void guide.refresh());
  });

  const first = table.view;
  const needsLater = $derived(staged || !!view.ending);
  // It is fetched at the first move, well before it is likely to be wanted.
  $effect(() => {
    if (later || (view === first && !needsLater)) return;
    import('./later').then(
      (loaded) => (later = loaded),
      () => (unloaded = true),
    );
  });

  $effect(() => {
    if (view) untrack(() => progress.watch(table));
  });

  $effect(() => {
    const secret = !!view.duel || view.bouts.length > 0;
    table.setHandover(director.busy ? 'wait' : secret ? 'cover' : 'open');
  });

  function begin(): void {
    overture = false;
    begun.push(table.key);
  }

  function tap(place: Square): void {
    sheet = undefined;
    // A child's stray tap must not pass over a whole go.
    if (director.busy && (viewer.child || director.waiting)) director.goOn();
    else if (director.busy) director.skip();
    else void (viewer.child ? guide : hand).tap(place);
  }

  function lift(place: Square): boolean {
    if (!asked || hand.busy || !hand.picks.some(({ from }) => from === place)) return false;
    if (hand.held?.from !== place) {
      hand.clear();
      tap(place);
    }
    return true;
  }

  function act(action: Action): void {
    sheet = undefined;
    void hand.send(action);
  }

  function consider(button: Button): void {
    sheet = undefined;
    void hand.consider(button);
  }

  function resign(): void {
    sheet = undefined;
    hand.clear();
    const text = 'Give up the battle? The other side will win.';
    hand.plan = { action: { type: 'resign' }, text, confirm: 'Yes, give up', preview: undefined };
  }

  function toChild(): void {
    sheet = undefined;
    peeking = false;
    viewer.toggle();
  }

  function escape(): void {
    sheet = undefined;
    if (director.busy) director.skip();
    else hand.back();
  }

  const keys = { ESCAPE: escape, N: () => board?.next(), '+': () => hand.recount(1), '-': () => hand.recount(-1) };

  // A plan or a list of orders takes the keyboard, so that Enter answers it.
  $effect(() => {
    if (sheet !== 'orders' && !hand.plan?.hinted) return;
    void tick().then(() => root?.querySelector<HTMLElement>('[data-focus]')?.focus());
  });
</script>

{#snippet slips()}
  {#if throwing}
    {#key throwing}<div class="card"><Line {view} entry={throwing} /></div>{/key}
  {:else if hand.looked && !hand.plan && !cue && (wide || !hand.held)}
    {const pieces = $derived(byPlace(scene.pieces).get(hand.looked) ?? [])}
    <CloseUp names={view.names} place={hand.looked} {pieces} fights={hand.outlook?.fights ?? []} />
  {:else if chances && !staged}
    <Chances {view} preview={chances} most={wide ? 4 : 2} title={hand.plan ? undefined : 'If you finish now'} />
  {/if}
{/snippet}

{#snippet story()}
  <Story
    {view}
    turn={scene.turn}
    log={table.log.filter(({ id }) => id <= director.told)}
    onresign={view.may_resign && !table.readOnly ? resign : undefined}
    onchild={table.readOnly ? undefined : toChild}
    onearlier={table.hasEarlier ? () => table.earlier() : undefined}
  />
{/snippet}

<div
  class={['theatre', { wide }]}
  data-asked={asked && (later || !staged) ? question : undefined}
  aria-busy={hand.busy}
  bind:this={root}
  bind:clientWidth={width}
  {@attach keepFocus}
  {@attach shortcuts(keys)}
>
  <div class="house">
    <div class="play" inert={overture || !!ending}>
      {#if viewer.child}
        <Controls {table} {hand} {guide} {director} {asked} {staged} {narrow} curtained={overture || !!ending} />
      {:else}
        <Prompter
          {message}
          {tone}
          {playing}
          speaker={hand.held?.look ?? speakerOf(view, hand.held?.icon)}
          card={scene.card && { kind: scene.card, name: view.names[scene.card] }}
          warning={asked && tone === 'ask' && !hand.held && !hand.plan ? warningOf(view) : null}
          finish={(asked && !staged && !hand.plan && view.offers?.finish) || undefined}
          urged={spent}
          onfinish={({ action }) => act(action)}
        />{/if}
      <div class="stage">
        <div
          class={['boards', { narrow }]}
          inert={staged || (sheet === 'story' && !wide)}
          {@attach dragging({ lift, tap, carry: (point) => (carried = point) })}
        >
          <Proscenium>
            <Board
              bind:this={board}
              {view}
              {scene}
              {marks}
              {focus}
              {moving}
              {cue}
              onroll={director.waiting ? () => director.goOn() : undefined}
              watching={table.readOnly}
              ontap={tap}
            />
          </Proscenium>
        </div>
        {#if viewer.strayed}
          <div class="back">
            <PictureButton label="Back to the child’s view" of={[{ kind: 'clara' }]} tone="go" onpress={toChild} />
          </div>
        {/if}
        {#if sheet === 'story' && !wide}
          <div class="over shade">{@render story()}</div>
        {:else if staged && later}
          <div class="over shade middle">
            {#if cue?.moment}
              {#key cue.detail}<later.Moment {view} {cue} moment={cue.moment} ongo={() => director.goOn()} />{/key}
            {:else if scene.duel}
              <later.Duel {view} duel={scene.duel} {asked} onact={act} />
            {:else if choosing}
              {#key table.prompt?.id}<later.Bouts {view} onact={act} />{/key}
            {:else}
              <later.Mercy {view} {rescues} onact={act} />
            {/if}
          </div>
        {:else if cue?.detail?.type === 'card'}
          <div class="over middle">
            {#key cue}<Card names={view.names} part={cue.detail.card} />{/key}
          </div>
        {:else if sheet === 'orders' && asked}
          <div class="over low"><Orders {view} onchoose={consider} /></div>
        {:else if !wide && !viewer.child}
          <div class={['over slip', { low: !focus || !board?.isLow(focus) }]}>
            {@render slips()}
          </div>
        {/if}
      </div>
      {#if !viewer.child}<Tray {view} {hand} {director} {asked} {playing} canUndo={table.canUndo} bind:sheet />{/if}
    </div>
    {#if overture}
      {const Before = $derived(viewer.child ? Opening : Prologue)}
      <Before {view} title={table.info.title} onbegin={begin} />
    {:else if ending && later && viewer.child}
      <later.Closing {table} {ending} />
    {:else if ending && later}
      <later.Finale
        {view}
        {ending}
        guided={table.guided}
        onrematch={view.parts.length > 0 ? (swap) => table.rematch(swap) : undefined}
        onreplay={() => table.replay()}
        onlook={() => (peeking = true)}
      />
    {/if}
  </div>
  {#if carried && hand.held}
    {const { kind, icon, look } = $derived(hand.held)}
    <div class="carried" style:left="{carried.x}px" style:top="{carried.y}px">
      {#if kind === 'aim'}<Cameo><Cheese /></Cameo>{:else}<Portrait kind={icon} troop={look?.troop} />{/if}
    </div>
  {/if}
  {#if unloaded && needsLater && !later}<Unloaded onclose={() => (unloaded = false)} />{/if}
  {#if wide}<div class="wings">{@render story()}{@render slips()}</div>{/if}
  <div class="visually-hidden" role="log" aria-label="What happens">
    {#each announcements as line (line)}<p>{line.text}</p>{/each}
  </div>
</div>

<style>
  .theatre {
    position: relative;
    width: 100%;
    overflow: hidden;
    contain: size;
    font: 14px/1.3 var(--sans);
  }
  .house {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  .play {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .stage {
    position: relative;
    flex: 1;
    isolation: isolate;
  }
  .boards {
    position: absolute;
    inset: 0;
  }
  /* The goals stand there. */
  @media (max-width: 619px) and (orientation: portrait) {
    .narrow {
      left: 46px;
    }
  }
  .back {
    --button: 44px;
    position: absolute;
    inset: 0 4px auto auto;
  }
  .carried {
    --cameo: clamp(64px, 13vmin, 110px);
    position: fixed;
    z-index: 40;
    translate: -50% -85%;
    rotate: 8deg;
    filter: drop-shadow(0 6px 3px #0007);
    pointer-events: none;
  }
  /* A phone on its side: the words and buttons stand beside the board. */
  @media (min-width: 620px) and (max-height: 483px) {
    .play {
      display: grid;
      grid-template: 1fr auto / minmax(450px, 2fr) minmax(164px, 1fr);
    }
    .stage {
      grid-area: 1 / 1 / 3;
    }
  }
  .over {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 6px;
    pointer-events: none;
  }
  .over > :global(*) {
    width: min(100%, 560px);
    pointer-events: auto;
  }
  .slip > :global(*) {
    font-size: 13px;
    pointer-events: none;
  }
  .shade {
    background: #170a12b0;
  }
  .middle {
    justify-content: center;
  }
  .low {
    justify-content: flex-end;
  }
  .wings {
    display: flex;
    flex-direction: column;
    gap: 8px;
    width: clamp(270px, 24%, 380px);
    padding: 8px 10px 10px 6px;
  }
</style>
