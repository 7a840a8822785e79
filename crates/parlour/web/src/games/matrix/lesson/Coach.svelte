<!-- @component The lesson's one instruction, above whatever it is about. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import { STAGES, stepOf } from './steps';

  const seat = useSeat();
  const { stage, title, text, example } = $derived(stepOf(seat.view));
  const writing = $derived(seat.view.may.argue && !seat.view.dossier?.written);
</script>

<section class="panel stack" aria-label="Lesson" aria-live="polite">
  <div class="row">
    <h2 class="grow">{title}</h2>
    {#if stage <= STAGES}<span class="tag good">Step {stage} of {STAGES}</span>{/if}
  </div>
  <p>{text}</p>
  {#if example && writing}
    <p>
      For example: <q class="prose">{example.text}</q>
      <button type="button" class="quiet" onclick={() => seat.compose({ whole: example })}>Write it for me</button>
    </p>
  {/if}
  {#if stage > STAGES || seat.view.ending}
    <div class="row">
      <a class="btn primary" href="#/alone/dresden?level=gentle">Play the full game</a>
      <a class="btn" href="#/learn/matrix">Try the case again</a>
    </div>
  {/if}
</section>

<style>
  section.panel {
    gap: 0.35em;
    border: 2px solid var(--good);
    background: #eef5e6;
    font-size: 0.95em;
  }
  h2 {
    color: var(--good);
  }
  q {
    font-style: italic;
  }
  button.quiet {
    text-decoration: underline;
  }
</style>
