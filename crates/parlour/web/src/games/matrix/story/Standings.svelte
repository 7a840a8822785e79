<!-- @component Who won, and who served whom. -->
<script lang="ts">
  import type { Ending } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Face from '../widgets/Face.svelte';
  import Name from '../widgets/Name.svelte';
  import Prose from '../widgets/Prose.svelte';
  import { nameOf } from '../words';

  const { ending }: { ending: Ending } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
  const standings = $derived([...ending.score.standings].sort((a, b) => b.points - a.points));
</script>

<section class="curtain stack" aria-label="The curtain rises">
  <h2>The curtain rises</h2>
  <p class="prose typed">{ending.text}</p>
  {#if ending.verdict}<Prose text={ending.verdict} />{/if}
  <div class="camps">
    {#each standings as { id, name, points, players, won } (id)}
      <div class={['panel stack', { won }]} role="group" aria-label={name}>
        <h3>
          {name}: {points}
          {#if won}<span class="tag good">Wins</span>{/if}
        </h3>
        {#each players.filter((who) => nameOf(view, who) !== name) as who (who)}
          <p class="row">
            <Face
              card={view.characters.find(({ controller, counter }) => controller === who && !counter)?.id}
              size={2}
            /><Name {who} />
          </p>
        {/each}
      </div>
    {/each}
  </div>
</section>

<style>
  .curtain {
    padding: 1em;
    border: 3px double var(--gilt);
    border-radius: 10px;
    background: repeating-linear-gradient(90deg, var(--velvet-deep), var(--velvet) 22px, var(--velvet-deep) 44px)
      var(--velvet);
    color: #fff6e0;
    text-align: center;
  }
  h2 {
    color: var(--gilt-pale);
    font-size: 1.7em;
  }
  .camps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8em, 1fr));
    gap: 0.5em;
    color: var(--ink);
    text-align: left;
  }
  div.won {
    box-shadow: 0 0 0 3px var(--gilt);
  }
</style>
