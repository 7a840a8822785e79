<!-- @component A player's part: their side or faction, its private briefs and objectives, and their characters. -->
<script lang="ts">
  import type { Dossier } from '../../../generated/matrix';
  import Goals from '../board/Goals.svelte';
  import { useSeat } from '../seat.svelte';
  import CardLinks from '../widgets/CardLinks.svelte';
  import { midSentence } from '../words';
  import Prose from '../widgets/Prose.svelte';

  const { dossier }: { dossier: Dossier } = $props();
  const seat = useSeat();
  const side = $derived(seat.view.sides.find(({ id }) => id === dossier.side));
  const faction = $derived(seat.view.factions.find(({ player }) => player === seat.view.me));
</script>

<section class="panel stack hushed" aria-label="For your eyes only">
  <p class="label">For your eyes only</p>
  {#if faction}<h2>You lead {midSentence(faction.name)}</h2>{/if}
  {#if side}
    <h2>You serve {midSentence(side.name)}</h2>
    <Prose text={side.brief} />
  {/if}
  {#each dossier.briefs as { title, text }, index (index)}
    {#if title !== faction?.name}<h3>{title}</h3>{/if}
    <Prose {text} />
  {/each}
  <Goals goals={dossier.objectives} />
  {#if dossier.characters.length > 0}
    <h3>{seat.view.geography ? 'At your command' : 'Your characters'}</h3>
    <CardLinks cards={dossier.characters} />
  {/if}
  {#if dossier.knows.length > 0}
    <h3>What the table does not know</h3>
    <ul>
      {#each dossier.knows as line, index (index)}<li class="typed">{line}</li>{/each}
    </ul>
  {/if}
</section>
