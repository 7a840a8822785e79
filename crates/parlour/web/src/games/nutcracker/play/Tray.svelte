<!-- The row of buttons under the board. It changes with what is in hand. -->
<script lang="ts">
  import type { View } from '../../../generated/nutcracker';
  import Icon from '../../../ui/Icon.svelte';
  import Portrait from '../art/Portrait.svelte';
  import type { Director } from '../show/director.svelte';
  import type { Hand } from './hand.svelte';
  import { deedsOf, unmovedLeaders } from './picks';

  export type Sheet = 'orders' | 'story';
  interface Props {
    view: View;
    hand: Hand;
    director: Director;
    asked: boolean;
    /** False for a spectator, in a replay and after the end. */
    playing: boolean;
    canUndo: boolean;
    sheet: Sheet | undefined;
  }
  let { view, hand, director, asked, playing, canUndo, sheet = $bindable() }: Props = $props();

  const { held, count } = $derived(hand);
  const others = $derived(hand.picks.filter(({ from }) => from === hand.held?.from));
  const aim = $derived(hand.picks.find(({ kind }) => kind === 'aim'));
  const deeds = $derived(asked ? deedsOf(view) : []);
  const commands = $derived(view.parts.includes('soldiers') || view.parts.includes('mice'));
  const hasOrders = $derived(asked && (deeds.length > 0 || !!view.offers?.orders.length));

  function toggle(which: Sheet): void {
    hand.clear();
    sheet = sheet === which ? undefined : which;
  }
</script>

<div class="tray">
  {#if director.busy}
    <button type="button" class="key wide" data-focus onclick={() => director.skip()}>
      <Icon name="skip" />Skip
    </button>
  {:else if hand.plan}
    {const { action, confirm } = $derived(hand.plan)}
    <button type="button" class="key" onclick={() => hand.back()}><Icon name="close" />No</button>
    {#if hand.facings.length > 0}
      <button type="button" class="key" aria-label="Turn the cannon" onclick={() => hand.swivel()}>
        <Icon name="swap" />Turn
      </button>
    {/if}
    <button type="button" class="key gold wide" data-focus onclick={() => hand.send(action)}>
      {confirm}
    </button>
  {:else if held}
    <button type="button" class="key" aria-label="Put down" onclick={() => hand.clear()}>
      <Icon name="close" /><span class="roomy">Put down</span>
    </button>
    {#if others.length > 1}
      <div class="others">
        {#each others as pick (pick)}
          <button
            type="button"
            class="key small"
            aria-label={pick.label}
            aria-pressed={pick === held}
            onclick={() => hand.take(pick)}
          >
            <Portrait kind={pick.icon} troop={pick.look?.troop} />{pick.short}
          </button>
        {/each}
      </div>
    {/if}
    {#if held.kind === 'stack' && held.figures.length > 1}
      <div class="count">
        <button
          type="button"
          class="key"
          aria-label="Take fewer"
          aria-disabled={count === 1}
          onclick={() => hand.recount(-1)}
        >
          <Icon name="minus" />
        </button>
        <b>{count}</b>
        <button
          type="button"
          class="key"
          aria-label="Take more"
          aria-disabled={count === held.figures.length}
          onclick={() => hand.recount(1)}
        >
          <Icon name="plus" />
        </button>
      </div>
    {/if}
  {:else}
    {#if playing}
      <button
        type="button"
        class={['key small', { faint: !canUndo }]}
        aria-keyshortcuts="U"
        onclick={() => hand.undo()}
      >
        <Icon name="undo" />Undo
      </button>
      <button
        type="button"
        class="key small"
        aria-disabled={!asked}
        aria-keyshortcuts="H"
        onclick={() => asked && hand.hint()}
      >
        <Icon name="hint" />Hint
      </button>
    {/if}
    {#if playing && (commands || deeds.length > 1)}
      <button
        type="button"
        class="key small"
        aria-disabled={!hasOrders}
        aria-expanded={sheet === 'orders'}
        aria-keyshortcuts="O"
        onclick={() => hasOrders && toggle('orders')}
      >
        <Icon name="flag" />Orders
      </button>
    {/if}
    {#if deeds[0]}
      {const { action, label } = $derived(deeds[0])}
      <button
        type="button"
        class={['key deed', { gold: unmovedLeaders(hand.picks).length === 0 }]}
        aria-label={label}
        onclick={() => hand.send(action)}
      >
        {#if action.type === 'help'}<span class="roomy">{label}</span><span class="tight">
            Help up
          </span>{:else}{label}{/if}
      </button>
    {/if}
    {#if aim}
      <button type="button" class="key small" aria-keyshortcuts="A" onclick={() => hand.take(aim)}>
        <Portrait kind="cannon" />Aim
      </button>
    {/if}
    <!-- A phone has no room for it beside both. -->
    {#if director.encore}
      <button
        type="button"
        class={['key small', { spare: aim && deeds[0] }]}
        aria-label="Watch again"
        onclick={() => director.again()}
      >
        <Icon name="replay" />Again
      </button>
    {/if}
    <button type="button" class="key small story" aria-expanded={sheet === 'story'} onclick={() => toggle('story')}>
      <Icon name="book" />Story
    </button>
  {/if}
</div>

<style>
  .tray {
    --cameo: 24px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    min-height: 48px;
    padding: 4px 6px;
    box-sizing: content-box;
    min-width: 0;
  }
  .others,
  .count {
    display: flex;
    gap: 3px;
  }
  .others {
    --small-type: 10.5px;
    flex: 1 1 0;
    max-width: max-content;
    min-width: 0;
    overflow-x: auto;
  }
  .tray .others .small {
    flex: none;
    min-width: 44px;
    max-width: none;
  }
  .roomy,
  .tray .spare {
    display: none;
  }
  b {
    align-self: center;
    min-width: 1.3em;
    text-align: center;
    font-size: 19px;
  }
  .tray .small {
    flex: 1 0 44px;
    min-width: min-content;
    max-width: 66px;
    flex-direction: column;
    gap: 0;
    padding: 0 2px;
    font-size: var(--small-type, 12px);
  }
  .tray .wide {
    flex: 1 1 0;
    min-width: min-content;
    max-width: 220px;
    font-size: 18px;
  }
  .tray .deed {
    flex: 3 0 60px;
    min-width: min-content;
    max-width: max-content;
    padding: 0 6px;
    font-size: 12.5px;
  }
  @media (min-width: 620px) and (min-height: 484px) {
    .tray {
      --cameo: 32px;
      gap: 8px;
      padding: 8px;
    }
    .roomy {
      display: inline;
    }
    .tight {
      display: none;
    }
    .tray .small,
    .tray .deed {
      display: inline-flex;
      flex: 0 1 auto;
      max-width: none;
      flex-direction: row;
      gap: 5px;
      padding: 0 12px;
      font-size: 16px;
    }
  }
  @media (min-width: 900px) {
    .tray .story {
      display: none;
    }
  }
  @media (min-width: 620px) and (max-height: 483px) {
    .tray {
      align-content: flex-end;
    }
    .others {
      flex-basis: 100%;
    }
    .tray .small {
      flex-basis: 54px;
    }
  }
</style>
