<!-- Before a scenario with a story or goals of its own: what it is about, and how to win it. -->
<script lang="ts">
  import type { View } from '../../../generated/nutcracker';
  import { hasGoals, hasLegend } from '../scene';
  import Goals from '../story/Goals.svelte';
  import Legend from '../story/Legend.svelte';
  import { bothSides } from './cast';
  import Curtain from './Curtain.svelte';

  const { view, title, onbegin }: { view: View; title: string; onbegin: () => void } = $props();
  const { opening } = $derived(view.script.story);
</script>

<Curtain {title} cast={bothSides(view)}>
  {#if opening}<p dir="auto">{opening}</p>{/if}
  <div>
    {#if hasGoals(view)}<Goals {view} />{/if}
    {#if hasLegend(view)}<details><summary>Troops and ground</summary><Legend {view} /></details>{/if}
  </div>
  <button type="button" class="key gold" data-focus onclick={onbegin}>Raise the curtain</button>
</Curtain>

<style>
  p {
    font-family: var(--serif);
    white-space: pre-line;
  }
  div {
    font-size: 14px;
    text-align: start;
  }
  summary {
    padding: 6px 0;
    color: #8e1626;
    font-weight: 700;
  }
  button {
    position: sticky;
    bottom: 0;
  }
</style>
