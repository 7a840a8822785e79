<!-- @component What to do with one variant: play it, watch any of its games, or keep the figures. -->
<script lang="ts">
  import type { Report } from '../../generated/lab';
  import { newGameHref, offerScenario } from '../../shell/route';
  import { download } from '../../ui/download';
  import Icon from '../../ui/Icon.svelte';
  import type { Study } from '../study.svelte';

  const { study, report, onwatch }: { study: Study; report: Report; onwatch: (game: number) => void } = $props();
  let game = $state(1);

  function play(): void {
    const { scenario, text } = study.asked;
    if (text) offerScenario(text, report.settings);
    else location.hash = newGameHref(scenario ?? null, report.settings);
  }

  function watch(event: SubmitEvent): void {
    event.preventDefault();
    onwatch(game);
  }

  async function saveCsv(): Promise<void> {
    const answer = await study.csv();
    if (answer.ok) download('study.csv', answer.value, 'text/csv');
    else study.error = answer.refusal.message;
  }
</script>

<div class="buttons">
  <button class="btn primary" onclick={play}><Icon name="play" />Play with these settings</button>
  <form onsubmit={watch}>
    <button class="btn"><Icon name="eye" />Watch game</button>
    <input class="input" type="number" aria-label="Game number" required min="1" max={report.games} bind:value={game} />
  </form>
  <button class="btn" onclick={saveCsv}><Icon name="download" />Save CSV</button>
</div>

<style>
  form {
    display: flex;
    gap: 8px;
  }
  form button {
    flex: auto;
  }
  input {
    width: 6rem;
  }
</style>
