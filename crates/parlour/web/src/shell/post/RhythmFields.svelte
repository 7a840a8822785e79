<!-- @component Chooses when turns fall due. -->
<script lang="ts">
  import { duration } from '../../ui/words';
  import { WEEKDAYS, type Rhythm } from './times';

  const { rhythm, onchoose }: { rhythm: Rhythm; onchoose: (rhythm: Rhythm) => void } = $props();
  const USUAL = [12, 24, 48, 72, 168].map((hours) => hours * 3600);
  const { every, day, time } = $derived(rhythm);
  const periods = $derived(typeof every !== 'number' || USUAL.includes(every) ? USUAL : [every, ...USUAL]);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');
</script>

<label class="field">
  <span>A deadline for each turn <small>For a game by post, over days or weeks.</small></span>
  <select class="input" bind:value={() => every, (every) => onchoose({ ...rhythm, every })}>
    <option value={null}>None</option>
    {#each periods as period (period)}<option value={period}>After {duration(period)}</option>{/each}
    <option value="day">Daily, at a set time</option>
    <option value="week">Weekly, at a set time</option>
  </select>
</label>
{#if typeof every === 'string'}
  <div class="field">
    <span>Due at <small>In {zone}. Others see it in their own time.</small></span>
    <div class="when">
      {#if every === 'week'}
        <select class="input" aria-label="Day" bind:value={() => day, (day) => onchoose({ ...rhythm, day })}>
          {#each [1, 2, 3, 4, 5, 6, 0] as n (n)}<option value={n}>{WEEKDAYS[n]}</option>{/each}
        </select>
      {/if}
      <input
        class="input"
        type="time"
        aria-label="Time"
        bind:value={() => time, (time) => onchoose({ ...rhythm, time })}
      />
    </div>
  </div>
{/if}

<style>
  .when {
    display: flex;
    flex: 1 1 11rem;
    gap: 6px;
  }
  .when .input {
    flex: 1 1 auto;
    width: auto;
  }
</style>
