<!-- The child's view, round the board: above it what is going on and why, and below it the buttons. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Hand } from '../play/hand.svelte';
  import { deedsOf } from '../play/picks';
  import type { Director } from '../show/director.svelte';
  import type { BattleTable } from '../table';
  import { MAP } from '../tale/chapters';
  import { say } from '../words';
  import { pictureOf, promptCaption, remarkOn, showCaption, waitingCaption, type Caption } from './captions';
  import Finger from './Finger.svelte';
  import type { Guide } from './guide.svelte';
  import Leaving from './Leaving.svelte';
  import Odds from './Odds.svelte';
  import { deedPictures } from './picture';
  import PictureButton from './PictureButton.svelte';
  import Pictures from './Pictures.svelte';
  import { pointing } from './pointing.svelte';
  import { questsOf } from './quest';
  import Quests from './Quests.svelte';
  import type { Step } from './step';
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
    /** Whether a scene has dropped over the board. */
    staged: boolean;
    /** Whether the board is narrow enough for the goals to stand beside it on a phone. */
    narrow: boolean;
  }
  const { table, hand, guide, director, asked, curtained, staged, narrow }: Props = $props();
  const { view } = $derived(table);
  let leaving = $state(false);
  /** The step that she has asked to be shown, when the hand does not show them all. */
  let wanted: Step | undefined = $state.raw();
  /** Milliseconds for which she may look for a square of her own before the hand offers to put the figure down. */
  const OWN_IDEA_MS = 6000;

  /** The view that the board has caught up with, so that the goals give nothing away. */
  let settled = $state.raw(untrack(() => view));
  $effect(() => {
    if (!director.busy) settled = view;
  });

  const step = $derived(asked ? guide.step : undefined);
  const shown = $derived(pointing.always || (!!step && step === wanted));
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
    return asked ? promptCaption(view, hand, guide, shown) : waitingCaption(view);
  });
  const words = $derived(say(view.names, caption.words));
  const spoken = $derived(caption.silent ? '' : words);
  const target = $derived.by(() => {
    if (!asked || !shown || hand.busy) return undefined;
    if (hand.plan) return `button[name="${guide.warns ? 'no' : 'yes'}"]`;
    if (guide.place) return `[data-place="${guide.place}"]`;
    if (hand.held) return 'button[name="no"]';
    if (!step || step.kind === 'go') return undefined;
    const name = step.kind === 'press' ? step.action.type : step.kind;
    if (name === 'sign') return `.tableau [data-focus]:nth-child(${(view.duel?.rounds.length ?? 0) + 1})`;
    return name === 'rescue' ? '.tableau [data-focus]:first-of-type' : `button[name="${name}"]`;
  });

  /** The goal that was last read out. A story's opening tells the first. */
  let told = untrack(() => (curtained ? questsOf(view)[0].words : ''));

  function speak(text: string): void {
    if (hand.note && table.online && !director.busy)
      return voice.say(say(view.names, `${remarkOn(view, hand)} ${words}`.trim()));
    // The answer to a tap, a throw and a scene come at once.
    if (text && (hand.held || hand.plan || director.cue?.moment || director.cue?.beat === 'landed')) {
      return voice.say(text);
    }
    const [{ words: goal }] = questsOf(view);
    const isNews = asked && !staged && !!text && goal !== told;
    if (isNews) told = goal;
    // With no text, this drops what was waiting to be said, which is out of date.
    voice.sayNext(isNews ? `${goal} ${text}` : text);
  }

  $effect(() => {
    const text = spoken;
    void hand.note;
    if (!curtained && !leaving) untrack(() => speak(text));
  });
  onDestroy(() => voice.hush());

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
  <div class={['quests', { narrow, staged }]}><Quests view={settled} /></div>
</div>

<div class="below">
  {#if asked && hand.plan}
    {const { action, preview, confirm } = $derived(hand.plan)}
    <PictureButton name="no" label="No" of={['cross']} onpress={() => hand.back()} />
    {#if preview}<Odds {view} {preview} />{/if}
    <PictureButton name="yes" label={confirm} of={['tick']} tone="go" onpress={() => hand.send(action)} />
  {:else if asked && hand.held}
    <PictureButton name="no" label="Put down" of={['cross']} onpress={() => hand.clear()} />
    {#each others.length > 1 ? others : [] as pick (pick)}
      <PictureButton
        label={pick.label}
        of={pick.kind === 'aim' ? ['cheese'] : [pictureOf(pick)]}
        aria-pressed={pick === hand.held}
        onpress={() => hand.take(pick)}
      />
    {/each}
  {:else}
    <PictureButton label="Undo" of={['back']} asleep={!table.canUndo || director.busy} onpress={() => hand.undo()} />
    {#if !pointing.always && deeds.length < 2}
      <PictureButton label="Show me" of={['hand']} asleep={!step} onpress={() => (wanted = step)} />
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
  <Finger
    {target}
    patient={!!director.cue?.moment && director.cue.beat !== 'poised'}
    after={hand.held && !hand.plan && !guide.place ? OWN_IDEA_MS : 0}
  />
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
    align-self: center;
    width: min(100%, var(--button) * 8);
    min-height: calc(var(--button) + 14px);
  }
  /* The frame's panel for real dice names the square that they are thrown for. */
  :global(main:has([data-whole-screen]) > form .aside-text) {
    display: none;
  }
  /* Passing messages are for whoever reads, so they keep below the caption. */
  :global(body:has([data-whole-screen])) {
    --toasts: 66px 50px auto;
  }
  /* Back is always at the left and onward at the right, whatever comes between. */
  .below > :global(:first-child) {
    margin-right: auto;
  }
  .below > :global(:is(.go, .main):last-child) {
    margin-left: auto;
  }
  /* A narrow board leaves room at its side, and can use the height. */
  @media (max-width: 619px) and (orientation: portrait) {
    .above {
      position: relative;
    }
    .narrow {
      --quests: column;
      position: absolute;
      inset: 100% auto auto 2px;
      grid-column: auto;
      width: 44px;
    }
    .narrow.staged {
      visibility: hidden;
    }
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
  }
  @media (min-width: 620px) and (min-height: 484px) {
    .above,
    .below {
      --button: 68px;
      gap: 8px 14px;
      padding: 8px 14px;
    }
    :global(body:has([data-whole-screen])) {
      --toasts: 90px 14px auto;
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
    :global(body:has([data-whole-screen])) {
      --toasts: 2px 35% auto 2px;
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
