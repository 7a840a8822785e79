<!-- @component A number that arguments push up and down. -->
<script lang="ts">
  import type { TrackView } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import { campName, levelOf } from '../words';
  import { tintOf } from './chart';
  import Offers from './Offers.svelte';

  /** A `compact` one leaves the room to the map, and says the rest when it is opened. */
  const { track, compact = false }: { track: TrackView; compact?: boolean } = $props();
  const seat = useSeat();
  const { name, min, max, value, seems, steps, faction, secret } = $derived(track);
  const labelled = $derived(steps.length > 0);
  const cells = $derived(max - min + Number(labelled));
  const tags = $derived([campName(seat.view, faction), secret && 'secret'].filter(Boolean).join(' · '));
</script>

{#snippet gauge()}
  <div class="row">
    <h2 class="grow">{name}</h2>
    {#if seems !== null}<span class="tag secret">the table sees {levelOf(track, seems)}</span>{/if}
    <b class={{ labelled }}>{levelOf(track, value)}</b>
  </div>
  <div class="row small">
    {#if !labelled}{min}{/if}
    <span
      class="gauge grow"
      role="meter"
      aria-label={name}
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={value}
      aria-valuetext={levelOf(track, value)}
      style:--steps={Math.min(20, cells)}
    >
      <span
        style:width="{((value - min + Number(labelled)) / cells) * 100}%"
        style:background={faction && tintOf(seat.view, faction)}
      ></span>
    </span>
    {#if !labelled}{max}{/if}
  </div>
{/snippet}

{#snippet about()}
  {#if tags}<p class="small"><i>{tags}</i></p>{/if}
  {#if labelled}<p class="small typed">{steps.join(' → ')}</p>{/if}
  <div class="row">
    {#if track.description}<p class="small typed grow">{track.description}</p>{/if}
    <Offers offers={track.offers} />
  </div>
{/snippet}

<section class={['panel stack', { hushed: secret, compact }]} aria-label={name}>
  {#if compact}
    <details><summary>{@render gauge()}</summary>{@render about()}</details>
  {:else}
    {@render gauge()}{@render about()}
  {/if}
</section>

<style>
  section.panel {
    gap: 0.25em;
    padding: 0.45em 0.7em;
  }
  section:not(.compact) h2 {
    flex-basis: auto;
  }
  b {
    font: 700 1.6em/1 var(--serif);
  }
  b.labelled {
    color: var(--wax);
    font-size: 1.05em;
  }
  .compact h2,
  .compact b {
    flex: 0 1 auto;
    font-size: 0.95em;
  }
  summary {
    padding: 0;
    list-style: none;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary > .row {
    justify-content: space-between;
    gap: 0 0.4em;
  }
  .compact span.gauge {
    height: 0.7em;
    margin-block: 0.3em;
  }
  span.gauge {
    flex-basis: 2em;
    height: 1.1em;
    border: 1px solid var(--ink);
    background: linear-gradient(90deg, transparent calc(100% - 1px), var(--ink) 0) 0 / calc(100% / var(--steps))
      var(--paper);
  }
  .gauge span {
    display: block;
    height: 100%;
    background: #96261dbb;
    transition: width 0.5s;
  }
</style>
