<!-- The dice or signs behind a line of the story. -->
<script lang="ts">
  import type { Detail, Round, View } from '../../../generated/nutcracker';
  import { counted } from '../../../ui/words';
  import Cameo from '../art/Cameo.svelte';
  import Die from '../../../ui/Die.svelte';
  import Portrait from '../art/Portrait.svelte';
  import Sign from '../art/Sign.svelte';
  import { lookOf } from '../scene';
  import { who } from '../words';
  import Defence from './Defence.svelte';

  const { view, detail }: { view: View; detail: Detail } = $props();
  const { names, figures } = $derived(view);
</script>

{#snippet die(face: number, meaning: string)}
  <span><Die {face} size={24} /> {meaning}</span>
{/snippet}

{#snippet exchange({ toys, mice, winner }: Round)}
  <span class="round" role="img" aria-label="{toys} against {mice}">
    <i class={{ won: winner === 'toys' }}><Cameo><Sign sign={toys} /></Cameo></i>
    <i class={{ won: winner === 'mice' }}><Cameo><Sign sign={mice} /></Cameo></i>
  </span>
{/snippet}

<div class="throw">
  {#if detail.type === 'fight'}
    {#each detail.defences as defence (defence.figure)}<Defence {view} {defence} />{/each}
  {:else if detail.type === 'duel-thrown'}
    <Defence {view} defence={detail.prince} />
    <Defence {view} defence={detail.king} />
  {:else if detail.type === 'bouts'}
    {#each detail.bouts as { toy, mouse, rounds, defeated }, i (i)}
      {const kind = $derived(figures[toy]?.part ?? 'soldiers')}
      {const down = $derived(kind === 'prince' ? 'stunned' : 'fallen')}
      <span class="bout">
        <Portrait {...lookOf(view, toy)} pose={defeated === toy ? down : 'ready'} />
        {#each rounds as round, r (r)}{@render exchange(round)}{/each}
        <Portrait {...lookOf(view, mouse)} pose={defeated === mouse ? 'fleeing' : 'ready'} />
      </span>
    {/each}
  {:else if detail.type === 'duel-round'}
    {@render exchange(detail.round)}
  {:else if detail.type === 'shot'}
    {const { scatter, landing, target, blow, stunned, feasts } = $derived(detail)}
    {@render die(scatter, landing === target ? 'on target' : landing ? `strays to ${landing}` : 'off the board')}
    {#if blow}{@render die(blow, `halved: ${who(names, 'mice', stunned.length)} stunned`)}{/if}
    {#each feasts as { square, mice, face, turns } (square)}
      {@render die(face, `shared by ${mice.length} at ${square}: a feast of ${counted(turns, 'turn')}`)}
    {/each}
  {:else if detail.type === 'shoe'}
    {@render die(detail.face, detail.hit ? 'a hit!' : 'a miss')}
  {:else if detail.type === 'rally'}
    {@render die(detail.face, `halved: ${who(names, 'mice', detail.stopped)} rallied`)}
  {:else if detail.type === 'die-off'}
    {@render die(detail.toys, names.toys)}
    {@render die(detail.mice, names.mice)}
  {/if}
</div>

<style>
  .throw {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    margin-top: 3px;
    font-family: var(--sans);
    font-size: 0.9em;
  }
  .bout,
  .round {
    display: flex;
    align-items: center;
  }
  .bout {
    gap: 6px;
  }
  i {
    --cameo: 1.7em;
    border: 2px solid transparent;
    border-radius: 6px;
  }
  .won {
    border-color: var(--ink);
    background: #ffe36e;
  }
</style>
