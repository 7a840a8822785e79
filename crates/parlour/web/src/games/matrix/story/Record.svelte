<!-- @component What stands on the record, as this seat knows it: facts, crimes, evidence and the situation. -->
<script lang="ts">
  import Goals from '../board/Goals.svelte';
  import Telling from '../referee/Telling.svelte';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import { mention } from '../words';
  import Prose from '../widgets/Prose.svelte';

  const seat = useSeat();
  const { view } = $derived(seat);
</script>

{#snippet secrecy(veiled: boolean)}
  {#if veiled}<span class="tag secret">Secret</span>{/if}
{/snippet}

{#snippet evidenceOf(wanted: string | null)}
  {#each view.evidence.filter(({ crime }) => crime === wanted) as { id, text, against, veiled } (id)}
    <li>
      <b>Against {mention(view, against)}:</b> <span class="typed">{text}</span>
      {@render secrecy(veiled)}
      {#if wanted === null}<span class="small">It is evidence of no known crime.</span>{/if}
    </li>
  {/each}
{/snippet}

<section class="panel stack" aria-label="Facts">
  <h2>Facts</h2>
  {#if view.facts.length === 0}<p class="small">
      Each argument that succeeds stands here, for later ones to build on.
    </p>{/if}
  <ol>
    {#each view.facts as { number, text, veiled } (number)}
      <li value={number}>
        <span class="typed">{text}</span>
        {@render secrecy(veiled)}
        {#if view.desk && seat.acts}<Do
            class="quiet"
            aria-label="Strike out fact {number}"
            action={{ type: 'strike', fact: number }}
          >
            Strike out
          </Do>
          <Telling {number} rewording />{/if}
      </li>
    {/each}
  </ol>
</section>

{#if view.crimes.length + view.evidence.length > 0}
  <section class="panel stack" aria-label="Crimes and evidence">
    <h2>Crimes and evidence</h2>
    <ul>
      {#each view.crimes as { id, text, veiled } (id)}
        <li>
          <b>Crime:</b> <span class="typed">{text}</span>
          {@render secrecy(veiled)}
          {#if view.evidence.some(({ crime }) => crime === id)}<ul>{@render evidenceOf(id)}</ul>{/if}
        </li>
      {/each}
      {@render evidenceOf(null)}
    </ul>
  </section>
{/if}

<details class="panel">
  <summary>The situation</summary>
  <div class="stack">
    <Prose text={view.brief} />
    <Goals goals={view.scoring} />
  </div>
</details>

<style>
  ol {
    padding-left: 2em;
  }
  li + li {
    margin-top: 0.4em;
  }
</style>
