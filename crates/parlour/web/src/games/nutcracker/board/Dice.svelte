<!-- The big dice beside a fight: for each figure that throws, its attackers, its dice, and what becomes of it. -->
<script lang="ts">
  import BigDie from '../art/BigDie.svelte';
  import Cameo from '../art/Cameo.svelte';
  import Cheese from '../art/Cheese.svelte';
  import Portrait from '../art/Portrait.svelte';
  import { viewer } from '../child/viewer.svelte';
  import { isToy } from '../scene';
  import type { Beat } from '../show/cues';
  import { fates, signed } from '../words';
  import { EXCHANGE_WIDTH, type Exchange, type Tray } from './diceTray';

  interface Props {
    exchanges: Exchange[];
    tray: Tray;
    beat: Beat;
    /** Given while the dice wait for a tap. */
    onroll: (() => void) | undefined;
  }
  const { exchanges, tray, beat, onroll }: Props = $props();
  /** More attackers, or more dice beside the one that counts, would only be a blur. */
  const [MOST_DRAWN, MOST_SMALL] = [4, 3];
</script>

<div
  class="dice"
  data-beat={beat}
  style:--unit="{tray.unit}px"
  style:left="{tray.x}px"
  style:top="{tray.y}px"
  style:grid-template-columns="repeat({tray.columns}, {tray.unit * EXCHANGE_WIDTH}px)"
>
  {#each exchanges as { attackers, faces: [face, ...others], change, defender, fate }, n (n)}
    {const outcome = $derived(beat === 'landed' ? fate : undefined)}
    <div
      class={['exchange', outcome, { toys: defender !== 'cheese' && isToy(defender) }]}
      aria-hidden="true"
      data-point={onroll && n === 0 ? '' : undefined}
    >
      <span class="attackers">
        {#each attackers.slice(0, MOST_DRAWN) as { id, kind, troop } (id)}<i><Portrait {id} {kind} {troop} /></i>{/each}
      </span>
      <BigDie {face} {beat} />
      <span class="others">
        {#each others.slice(0, MOST_SMALL) as other, i (i)}<BigDie face={other} {beat} />{/each}
      </span>
      <span class="defender">
        {#if defender === 'cheese'}
          <Cameo><Cheese /></Cameo>
        {:else}
          <Portrait id={defender.id} kind={defender.kind} troop={defender.troop} pose={defender.pose} />
        {/if}
      </span>
      {#if outcome && !viewer.child}<small>{change ? `${signed(change)}: ` : ''}{fates[outcome]}</small>{/if}
    </div>
  {/each}
  {#if onroll}<button type="button" aria-label="Roll the dice" data-focus onclick={onroll}></button>{/if}
</div>

<style>
  .dice {
    position: absolute;
    display: grid;
    grid-auto-rows: var(--unit);
    pointer-events: none;
    animation: appear 0.2s;
  }
  .exchange {
    --die: calc(var(--unit) * 0.7);
    position: relative;
    display: flex;
    align-items: center;
    margin: 2px;
    padding: 0 calc(var(--unit) * 0.04);
    border: 2px solid #fffaf0;
    border-radius: calc(var(--unit) * 0.22);
    background: #c3c6e0;
    box-shadow: 0 2px 8px #000a;
  }
  .toys {
    --upright: 80deg;
    background: #ffcdbd;
  }
  .attackers {
    --cameo: calc(var(--unit) * 0.68);
    display: flex;
    flex: 1;
    justify-content: center;
    min-width: 0;
    padding: 0 calc(var(--unit) * 0.16);
  }
  i {
    display: flex;
    flex: 0 1 calc(var(--unit) * 0.34);
    justify-content: center;
    min-width: 0;
  }
  /* Mice are drawn facing left. */
  .toys i {
    scale: -1 1;
  }
  [data-beat='rolling'] .attackers {
    animation: strike 0.27s 2 alternate ease-in;
  }
  .others {
    --die: calc(var(--unit) * 0.25);
    display: grid;
    gap: 1px;
    width: var(--die);
    margin-left: 2px;
    opacity: 0.75;
  }
  .defender {
    --cameo: calc(var(--unit) * 0.84);
    display: flex;
    transform-origin: 50% 75%;
  }
  .falls .defender,
  .stunned .defender {
    animation: topple 0.4s ease-in;
  }
  .flees .defender,
  .retires .defender {
    translate: 10% 0;
    transition: translate 0.4s;
  }
  .retires .defender {
    rotate: 16deg;
  }
  .unscathed {
    border-color: #35b262;
    box-shadow: 0 0 0 2px #35b262;
  }
  .unscathed .defender {
    animation: hop 0.18s 2 alternate ease-out;
  }
  small {
    position: absolute;
    inset: auto auto -3px -3px;
    padding: 0 0.45em;
    border-radius: 99px;
    background: var(--ink);
    color: #fff;
    font: 700 max(10px, calc(var(--unit) * 0.16)) / 1.3 var(--sans);
    white-space: nowrap;
  }
  button {
    all: unset;
    position: absolute;
    inset: 0;
    border-radius: calc(var(--unit) * 0.25);
    cursor: pointer;
    pointer-events: auto;
  }
  button:focus-visible {
    outline: 3px solid #3d8bff;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes strike {
    to {
      translate: 18% 0;
    }
  }
  @keyframes topple {
    from {
      rotate: var(--upright, -80deg);
    }
  }
  @keyframes hop {
    to {
      translate: 0 -14%;
    }
  }
</style>
