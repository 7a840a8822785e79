<!-- @component The rules on one page, as this battle's house rules have them. -->
<script lang="ts">
  import type { BattleDraft } from '../draft';
  import { capitalised } from '../../../shell/words';
  import OnePage from '../../../print/OnePage.svelte';
  import { referenceOf, resultsOf } from './rules';

  const { draft }: { draft: BattleDraft } = $props();
  const { prince, soldier, king, mouse } = $derived(draft.names);
</script>

<OnePage label="The reference">
  <h2>{draft.title}</h2>
  <div>
    {#each Object.entries(referenceOf(draft)) as [heading, sentences] (heading)}
      <section>
        <h3>{heading}</h3>
        <p>{sentences.map(capitalised).join(' ')}</p>
      </section>
    {/each}
  </div>
  {#if draft.settings.combat === 'dice' || draft.settings.duel === 'dice'}
    <table>
      <thead>
        <tr>
          {#each ['score', prince, soldier, king, mouse] as name, n (n)}<th>{capitalised(name)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each resultsOf(draft) as row, n (n)}<tr>
            {#each row as cell, k (k)}<td>{cell}</td>{/each}
          </tr>{/each}
      </tbody>
    </table>
  {/if}
  <p class="kicker">After Arthur Harman’s Tchaikovsky meets Morschauser</p>
</OnePage>

<style>
  div {
    margin-bottom: 0.6em;
    font-size: 1.1em;
    columns: 2;
    column-gap: 7mm;
  }
  section {
    break-inside: avoid;
  }
  h3 {
    margin-top: 0;
  }
  section p {
    margin: 0;
    padding-bottom: 0.8em;
  }
</style>
