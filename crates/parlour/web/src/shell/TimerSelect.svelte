<!-- @component Chooses the time allowed for each prompt. -->
<script lang="ts">
  import { duration } from '../ui/words';

  const { seconds, onchoose }: { seconds: number | null; onchoose: (seconds: number | null) => void } = $props();

  const USUAL = [30, 60, 120, 300, 600, 1800, 3600, 86_400, 3 * 86_400, 7 * 86_400];
  const choices = $derived(seconds === null || USUAL.includes(seconds) ? USUAL : [seconds, ...USUAL]);
</script>

<label class="field">
  <span>Time for each choice <small>A player who runs out of time passes.</small></span>
  <select class="input" bind:value={() => seconds, onchoose}>
    <option value={null}>No limit</option>
    {#each choices as choice (choice)}<option value={choice}>{duration(choice)}</option>{/each}
  </select>
</label>
