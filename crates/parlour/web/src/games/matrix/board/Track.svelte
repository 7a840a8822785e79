<!-- @component A number that arguments push up and down. -->
<script lang="ts">
  import type { TrackView } from '../../../generated/matrix';
  import Offers from './Offers.svelte';

  const { track }: { track: TrackView } = $props();
  const { name, min, max, value, seems } = $derived(track);
</script>

<section class="panel stack" aria-label={name}>
  <div class="row">
    <h2 class="grow">{name}</h2>
    {#if seems !== null}<span class="tag secret">the table sees {seems}</span>{/if}
    <b>{value}</b>
  </div>
  <div class="row small">
    {min}
    <span
      class="gauge grow"
      role="meter"
      aria-label={name}
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={value}
      style:--steps={Math.min(20, max - min)}
    >
      <span style:width="{((value - min) / Math.max(1, max - min)) * 100}%"></span>
    </span>
    {max}
  </div>
  <div class="row">
    {#if track.description}<p class="small typed grow">{track.description}</p>{/if}
    <Offers offers={track.offers} />
  </div>
</section>

<style>
  section.panel {
    gap: 0.25em;
    padding: 0.45em 0.7em;
  }
  b {
    font: 700 1.6em/1 var(--serif);
  }
  .gauge {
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
