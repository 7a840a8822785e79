<!-- What a scenario's troops, terrain and things do, and who is yet to come. -->
<script lang="ts">
  import type { ArrivalView, View } from '../../../generated/nutcracker';
  import { capitalised, midSentence } from '../../../ui/words';
  import Cameo from '../art/Cameo.svelte';
  import Portrait from '../art/Portrait.svelte';
  import Terrain from '../art/Terrain.svelte';
  import Thing from '../art/Thing.svelte';
  import { lookOf } from '../scene';
  import { effectsOf, placeName, traitsOf, who } from '../words';

  const { view }: { view: View } = $props();
  const { names, script } = $derived(view);

  function when({ figures, turn, after }: ArrivalView): string {
    const places = [...new Set(figures.map(([, at]) => placeName(names, at)))].slice(0, 4).join(', ');
    const goal = after === null ? undefined : script.goals[after];
    if (!goal) return `at ${midSentence(places)}, in turn ${Math.max(turn, view.turn + 1)}.`;
    return `at ${midSentence(places)}, once the ${names[goal.side]} have met the goal “${goal.text.replace(/\.$/, '')}”.`;
  }
</script>

<ul>
  {#each script.kinds as troop, n (n)}
    <li>
      <Portrait kind={troop.side === 'toys' ? 'soldiers' : 'mice'} {troop} />
      <span><b>{capitalised(troop.name)}:</b> {traitsOf(troop)}.</span>
    </li>
  {/each}
  {#each script.terrain as sort, n (n)}
    <li>
      <Cameo><Terrain picture={sort.picture} /></Cameo>
      <span><b>{capitalised(sort.name)}:</b> {effectsOf(names, sort)}.</span>
    </li>
  {/each}
  {#each script.things as { name, picture, only, strike }, n (n)}
    <li>
      <Cameo><Thing {picture} /></Cameo>
      <span>
        <b>{capitalised(name)}:</b>
        {only ? `the ${names[only]} pick it up by standing` : 'stand'} on it{only ? '' : ' to pick it up'}.
        {#if strike}Its bearer takes {strike} off an enemy’s die.{/if}
      </span>
    </li>
  {/each}
  {#each script.awaited as arrival, n (n)}
    {const look = $derived(lookOf(view, arrival.figures[0][0]))}
    <li>
      <Portrait {...look} />
      <span><b>To come:</b> {who(names, look, arrival.figures.length)}, {when(arrival)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    --cameo: 2.3em;
    display: grid;
    gap: 0.3em;
    margin: 0;
    padding: 0;
    text-align: start;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
</style>
