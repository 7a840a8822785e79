<!-- The final curtain: the winners take a bow. -->
<script lang="ts">
  import type { Ending, View } from '../../../generated/nutcracker';
  import Cameo from '../art/Cameo.svelte';
  import Flag from '../art/Flag.svelte';
  import { MAP } from '../tale/chapters';
  import { endingStory } from '../words';
  import { bothSides, castOf, type Actor } from './cast';
  import Curtain from './Curtain.svelte';

  interface Props {
    view: View;
    ending: Ending;
    /** In story mode, the way on is by the map. */
    guided: boolean;
    onrematch: ((swap: boolean) => void) | undefined;
    onreplay: () => void;
    onlook: () => void;
  }
  const { view, ending, guided, onrematch, onreplay, onlook }: Props = $props();

  const title = $derived(ending.winner ? `The ${view.names[ending.winner]} win!` : 'A draw');
  const cast = $derived.by((): Actor[] => {
    if (!ending.winner) return bothSides(view);
    if (ending.winner === 'toys') return castOf(view, 'toys', view.script.absent.length > 0 ? 3 : 2);
    return castOf(view, 'mice', 4).map((actor, i) => (i % 4 === 0 ? { ...actor, pose: 'feasting' } : actor));
  });
  const stars = $derived(view.script.goals.filter(({ side, prize }) => side === ending.winner && prize === 'star'));
</script>

<Curtain {title} {cast} falls>
  <p>{endingStory(view, ending)}</p>
  {#if stars.length > 0}
    <ul aria-label="Stars">
      {#each stars as { side, text, progress }, n (n)}
        <li class={progress}>
          <Cameo><Flag {side} star hollow={progress !== 'met'} /></Cameo>
          <span class="visually-hidden">{progress === 'met' ? 'Earned:' : 'Missed:'}</span>
          {text}
        </li>
      {/each}
    </ul>
  {/if}
  {#if guided}
    <a class="key gold again" data-focus href={MAP}>Back to the map</a>
  {:else if onrematch}
    <button type="button" class="key gold again" data-focus onclick={() => onrematch(false)}> Play again </button>
  {/if}
  <div>
    {#if onrematch && !guided}
      <button type="button" class="key" onclick={() => onrematch(true)}>Swap sides</button>
    {/if}
    <button type="button" class="key" onclick={onreplay}>Watch it all</button>
    <button type="button" class="key" data-focus onclick={onlook}>See the board</button>
  </div>
</Curtain>

<style>
  ul {
    --cameo: 44px;
    display: flex;
    justify-content: center;
    gap: 8px;
  }
  li {
    display: grid;
    flex: 0 1 33%;
    place-content: start center;
    justify-items: center;
    color: var(--ink-soft);
    font-size: 13px;
  }
  .met {
    color: inherit;
    font-weight: 600;
  }
  div {
    display: grid;
    grid-auto-flow: column;
    gap: 8px;
  }
  .key.again {
    min-height: 54px;
    font-size: 20px;
  }
</style>
