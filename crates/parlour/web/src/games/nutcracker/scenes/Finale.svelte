<!-- The final curtain: the winners take a bow. -->
<script lang="ts">
  import type { Ending, View } from '../../../generated/nutcracker';
  import { newGameHref } from '../../../shell/route';
  import { LESSON } from '../lesson';
  import { PRINCE, type Piece } from '../scene';
  import { endingStory } from '../words';
  import Curtain from './Curtain.svelte';

  interface Props {
    view: View;
    ending: Ending;
    /** After the lesson, the next step is a whole battle. */
    guided: boolean;
    onrematch: ((swap: boolean) => void) | undefined;
    onreplay: () => void;
    onlook: () => void;
  }
  const { view, ending, guided, onrematch, onreplay, onlook }: Props = $props();

  const title = $derived(ending.winner ? `The ${view.names[ending.winner]} win!` : 'A draw');
  const cast = $derived.by((): Pick<Piece, 'kind' | 'pose'>[] => {
    const prince = view.figures[PRINCE]?.condition === 'gone' ? 'soldiers' : 'prince';
    const kinds: Record<string, Piece['kind'][]> = {
      toys: ['soldiers', prince, 'clara', 'soldiers'],
      mice: ['mice', 'mice', 'king', 'mice', 'mice'],
      draw: ['soldiers', prince, 'king', 'mice'],
    };
    return (kinds[ending.winner ?? 'draw'] ?? []).map((kind, i) => {
      return { kind, pose: kind === 'mice' && i % 4 === 0 ? 'feasting' : 'ready' };
    });
  });
</script>

<Curtain {title} {cast} falls>
  <p>{endingStory(view.names, ending)}</p>
  {#if guided}
    <a class="key gold again" data-focus href={newGameHref(LESSON.scenario, undefined, LESSON.level)}>
      Play a whole battle
    </a>
  {:else if onrematch}
    <button type="button" class="key gold again" data-focus onclick={() => onrematch(false)}> Play again </button>
  {/if}
  <div>
    {#if guided}
      <a class="key" href="#/learn/nutcracker">Teach me again</a>
    {:else if onrematch}
      <button type="button" class="key" onclick={() => onrematch(true)}>Swap sides</button>
    {/if}
    <button type="button" class="key" onclick={onreplay}>Watch it all</button>
    <button type="button" class="key" data-focus onclick={onlook}>See the board</button>
  </div>
</Curtain>

<style>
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
