<!-- @component After the curtain: the turning points, and the scenario's questions. -->
<script lang="ts">
  import { capitalised } from '../../../ui/words';
  import { useSeat } from '../seat.svelte';
  import Name from '../widgets/Name.svelte';
  import { FATES, turnName } from '../words';
  import { turningPoints } from './moments';

  const seat = useSeat();
  const { view } = $derived(seat);
  const points = $derived(turningPoints(view));
</script>

{#if points.length > 0}
  <section class="panel stack" aria-label="Turning points">
    <h2>Turning points</h2>
    {#each points as { turn, argument, why }, index (index)}
      <div class="point">
        <p class="small">
          {turnName(view, turn)}
          {#if argument}· <Name who={argument.by} />{/if}
          {#if argument?.content?.fate}· {FATES[argument.content.fate]}{/if}
        </p>
        {#if argument?.content}<p class="prose typed" dir="auto">{argument.content.text}</p>{/if}
        {#if argument?.content?.fate === 'succeeded' && argument.content.effects.length > 0}
          <p class="small typed">→ {argument.content.effects.map(({ text }) => capitalised(text)).join('; ')}</p>
        {/if}
        {#if why}<p class="typed" dir="auto"><i>{why}</i></p>{/if}
      </div>
    {/each}
  </section>
{/if}
{#if view.debrief.questions.length > 0}
  <section class="panel stack" aria-label="Questions for discussion">
    <h2>Questions for discussion</h2>
    <ol class="prose">
      {#each view.debrief.questions as question, index (index)}<li class="typed">{question}</li>{/each}
    </ol>
  </section>
{/if}

<style>
  .point {
    padding-left: 0.7em;
    border-left: 3px solid var(--gilt);
  }
</style>
