<!-- @component The rules on one page, as this battle's house rules have them. -->
<script lang="ts">
  import type { Reference } from '../../../generated/nutcracker';
  import OnePage from '../../../print/OnePage.svelte';
  import { capitalised } from '../../../ui/words';

  const { title, reference }: { title: string; reference: Reference } = $props();
  const { sections, combat } = $derived(reference);
</script>

<OnePage label="The reference">
  <h2>{title}</h2>
  <div>
    {#each sections as { heading, text } (heading)}
      <section>
        <h3>{heading}</h3>
        <p>{text}</p>
      </section>
    {/each}
  </div>
  {#if combat}
    <table>
      <thead>
        <tr>
          {#each ['score', ...combat.defenders] as name, n (n)}<th>{capitalised(name)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each combat.rows as { scores, fates }, n (n)}
          <tr>
            <td>{scores.join(', ')}</td>
            {#each fates as fate, k (k)}<td>{fate === 'unscathed' ? '–' : fate}</td>{/each}
          </tr>
        {/each}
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
