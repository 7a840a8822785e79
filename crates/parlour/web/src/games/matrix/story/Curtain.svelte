<!-- @component The end: who won, who served whom, every secret, and the game to take away. -->
<script lang="ts">
  import type { Ending } from '../../../generated/matrix';
  import Goals from '../board/Goals.svelte';
  import Assessing from '../debrief/Assessing.svelte';
  import Debrief from '../debrief/Debrief.svelte';
  import Exports from '../report/Exports.svelte';
  import { useSeat } from '../seat.svelte';
  import Face from '../widgets/Face.svelte';
  import Name from '../widgets/Name.svelte';
  import Deals from './Deals.svelte';
  import Secrets from './Secrets.svelte';
  import Prose from '../widgets/Prose.svelte';

  const { ending }: { ending: Ending } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
</script>

<section class="curtain stack" aria-label="The curtain rises">
  <h2>The curtain rises</h2>
  <p class="prose typed">{ending.text}</p>
  {#if ending.verdict}<Prose text={ending.verdict} />{/if}
  <div class="camps">
    {#each ending.score.standings as { id, name, points, players, won } (id)}
      <div class={['panel stack', { won }]} role="group" aria-label={name}>
        <h3>
          {name}: {points}
          {#if won}<span class="tag good">Wins</span>{/if}
        </h3>
        {#each players as who (who)}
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
{#if ending.score.goals.length > 0}<div class="panel"><Goals goals={ending.score.goals} /></div>{/if}
<Assessing />
<Debrief />
{#if !seat.table.replaying}<Exports />{/if}
<Deals title="Deals, and the reasons behind them" deals={view.deals} />
<Secrets
  title="What was done in secret"
  numbers={view.arguments.filter(({ secret }) => secret).map(({ number }) => number)}
/>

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
