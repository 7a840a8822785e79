<!-- The child's view, round the board: above it what is going on and why, and below it the buttons. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { load, save } from '../../../api/storage';
  import type { Hand } from '../play/hand.svelte';
  import { deedsOf } from '../play/picks';
  import type { Director } from '../show/director.svelte';
  import type { BattleTable } from '../table';
  import { MAP } from '../tale/chapters';
  import { say } from '../words';
  import { promptCaption, showCaption, waitingCaption, type Caption } from './captions';
  import Finger from './Finger.svelte';
  import type { Guide } from './guide.svelte';
  import Leaving from './Leaving.svelte';
  import Odds from './Odds.svelte';
  import { deedPictures } from './picture';
  import PictureButton from './PictureButton.svelte';
  import Pictures from './Pictures.svelte';
  import Quests from './Quests.svelte';
  import { viewer } from './viewer.svelte';
  import { voice } from './voice.svelte';

  interface Props {
    table: BattleTable;
    hand: Hand;
    guide: Guide;
    director: Director;
    asked: boolean;
    /** Whether the curtain is down, and speaks for itself. */
    curtained: boolean;
  }
  const { table, hand, guide, director, asked, curtained }: Props = $props();
  const { view } = $derived(table);
  let leaving = $state(false);
  let pointing = $state(load('pointing', true));

  /** The view that the board has caught up with, so that the goals give nothing away. */
  let settled = $state.raw(untrack(() => view));
  $effect(() => {
    if (!director.busy) settled = view;
  });

  const step = $derived(asked ? guide.step : undefined);
  const finish = $derived(asked ? view.offers?.finish?.action : undefined);
  const others = $derived(hand.picks.filter((pick) => pick.from === hand.held?.from));
  /** One button for each sort of deed: the hinted one, if there is a choice. */
  const deeds = $derived.by(() => {
    const all = asked ? deedsOf(view) : [];
    const hinted = all.filter(
      ({ action }) => step?.kind === 'press' && JSON.stringify(action) === JSON.stringify(step.action),
    );
    return [...hinted, ...all].filter(
      ({ action }, n, list) => list.findIndex((it) => it.action.type === action.type) === n,
    );
  });
  const caption = $derived.by((): Caption => {
    if (!table.online) return { words: 'One moment…', pictures: ['moon'], silent: true };
    if (director.cue) return showCaption(view, director.cue, director.waiting);
    if (table.prompt?.throw) return { words: 'Throw the dice!', pictures: ['hand', 'dice'] };
    return asked ? promptCaption(view, hand, pointing ? guide : undefined) : waitingCaption(view);
  });
  const words = $derived(say(view.names, caption.words));
  const spoken = $derived(caption.silent || curtained || leaving ? '' : words);
  const target = $derived.by(() => {
    if (!asked || !pointing || hand.busy) return undefined;
    if (hand.plan) return 'button[name="yes"]';
    if (guide.place) return `[data-place="${guide.place}"]`;
    if (hand.held || !step || step.kind === 'go') return undefined;
    const name = step.kind === 'press' ? step.action.type : step.kind;
    if (name === 'sign') return `.tableau [data-focus]:nth-child(${(view.duel?.rounds.length ?? 0) + 1})`;
    return name === 'rescue' ? '.tableau [data-focus]:first-of-type' : `button[name="${name}"]`;
  });

  // The answer to a tap comes at once. Anything else lets the last sentence finish.
  $effect(() => {
    const text = spoken;
    if (text) untrack(() => (hand.held || hand.plan ? voice.say(text) : voice.sayNext(text)));
  });
  onDestroy(() => voice.hush());

  function togglePointing(): void {
    pointing = !pointing;
    save('pointing', pointing);
  }

  function resign(): void {
    leaving = false;
    void hand.send({ type: 'resign' });
  }
</script>

<div class="above" data-whole-screen>
  <PictureButton label="Leave" of={['door']} onpress={() => (leaving = true)} />
  <button type="button" class="caption" title="Say it again" onclick={() => voice.say(words)}>
    <Pictures of={caption.pictures} />
    <span data-testid="prompt" aria-live={asked ? 'polite' : 'off'}>{words}</span>
  </button>
  <PictureButton label="Grown-up’s view" of={['glasses']} onpress={() => viewer.toggle()} />
  <div class="quests"><Quests view={settled} /></div>
</div>

<div class="below">
  {#if asked && hand.plan}
    {const { action, preview, confirm } = $derived(hand.plan)}
    <PictureButton label="No" of={['cross']} onpress={() => hand.back()} />
    {#if preview}<Odds {view} {preview} />{/if}
    <PictureButton name="yes" label={confirm} of={['tick']} tone="go" onpress={() => hand.send(action)} />
  {:else if asked && hand.held}
    <PictureButton label="Put down" of={['cross']} onpress={() => hand.clear()} />
    {#each others.length > 1 ? others : [] as pick (pick)}
      <PictureButton
        label={pick.label}
        of={pick.kind === 'aim' ? ['cheese'] : [pick.look ?? { kind: pick.icon }]}
        aria-pressed={pick === hand.held}
        onpress={() => hand.take(pick)}
      />
    {/each}
  {:else}
    <PictureButton label="Undo" of={['back']} asleep={!table.canUndo || director.busy} onpress={() => hand.undo()} />
    {#if deeds.length < 2}
      <PictureButton label="Pointing hand" of={['hand']} aria-pressed={pointing} onpress={togglePointing} />
    {/if}
    {#each deeds as { label, action } (action.type)}
      <PictureButton name={action.type} {label} of={deedPictures(view, action)} onpress={() => hand.send(action)} />
    {/each}
    {#if asked && guide.march}
      {const march = $derived(guide.march)}
      <PictureButton name="march" label="Move the troops for me" of={['bugle']} onpress={() => hand.send(march)} />
    {/if}
    {#if asked && view.bouts.some(({ mine }) => mine)}
      <PictureButton
        name="signs"
        label="Leave the fights to chance"
        of={['dice']}
        tone="main"
        onpress={() => hand.send({ type: 'signs', bouts: [] })}
      />
    {:else}
      <PictureButton
        name="finish"
        label="End turn"
        of={['bell']}
        tone="main"
        asleep={!finish}
        aria-keyshortcuts="E"
        onpress={() => finish && hand.send(finish)}
      />
    {/if}
  {/if}
</div>

{#if leaving}
  <Leaving
    toMap={table.guided}
    onleave={() => location.assign(table.guided ? MAP : '#/')}
    onresign={view.may_resign ? resign : undefined}
    onclose={() => (leaving = false)}
  />
{:else if !curtained}
  <Finger {target} />
{/if}

<style>
  .above,
  .below {
    --button: 50px;
    z-index: 4;
    align-items: center;
    gap: 5px 6px;
    padding: 5px 6px;
  }
  .above {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
  }
  .quests {
    grid-column: 1 / -1;
  }
  .below {
    --button: 54px;
    display: flex;
    order: 1;
    justify-content: center;
    min-height: calc(var(--button) + 14px);
  }
  .caption {
    --cameo: calc(var(--button) * 0.82);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: calc(var(--button) + 4px);
    padding: 0 8px;
    overflow: hidden;
    border: 3px solid var(--gilt);
    border-radius: 18px;
    background: var(--paper);
    color: var(--ink);
    font: 700 15px/1.05 var(--sans);
    text-align: start;
    cursor: pointer;
  }
  @media (min-width: 620px) and (min-height: 484px) {
    .above,
    .below {
      --button: 68px;
      gap: 8px 14px;
      padding: 8px 14px;
    }
    .caption {
      gap: 14px;
      font-size: 24px;
    }
  }
  @media (min-width: 1000px) and (min-height: 484px) {
    .above {
      grid-template-columns: auto minmax(0, 1fr) auto auto;
    }
    .quests {
      grid-area: 1 / 3;
    }
  }
  @media (min-width: 620px) and (max-height: 483px) {
    .above,
    .below {
      --button: 46px;
      flex-wrap: wrap;
      align-content: start;
    }
    .caption {
      grid-area: 2 / 1 / 3 / -1;
      font-size: 13px;
    }
    .above {
      grid-template-columns: 1fr auto;
      justify-items: start;
    }
    .caption,
    .quests {
      width: 100%;
    }
  }
</style>
