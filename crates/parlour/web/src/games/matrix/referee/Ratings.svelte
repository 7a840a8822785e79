<!-- @component The six ratings (M5). With `keys`, typing the face that a rating needs gives it. -->
<script lang="ts">
  import type { Rating } from '../../../generated/matrix';
  import { capitalised } from '../../../shell/words';
  import { useSeat } from '../seat.svelte';
  import { percent } from '../words';

  interface Props {
    onrate: (rating: Rating) => void;
    suggested?: Rating;
    keys?: boolean;
  }

  const { onrate, suggested, keys = false }: Props = $props();
  const seat = useSeat();
  const leastFace = (chance: number): number => 7 - Math.round(6 * chance);
  const ratings = $derived(
    (seat.view.desk?.ratings ?? []).flatMap(({ test, label, chance }) =>
      test.type === 'rated' ? [{ rating: test.rating, label, chance, key: `${leastFace(chance)}` }] : [],
    ),
  );

  function onkeydown(event: KeyboardEvent): void {
    const typing =
      event.target instanceof Element &&
      event.target.closest('textarea, select, dialog, input:not([type=checkbox], [type=radio])');
    const chosen = ratings.find(({ key }) => key === event.key);
    if (
      !keys ||
      seat.tab !== 'play' ||
      !chosen ||
      typing ||
      event.repeat ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    event.preventDefault();
    onrate(chosen.rating);
  }
</script>

<svelte:window {onkeydown} />

<div role="group" aria-label="Rate it">
  {#each ratings as { rating, label, chance, key } (rating)}
    <button
      type="button"
      class={{ suggested: rating === suggested }}
      style:--chance={percent(chance)}
      aria-keyshortcuts={keys ? key : undefined}
      onclick={() => onrate(rating)}
    >
      <b>{capitalised(label)}</b>
      <span><kbd>{key}{Number(key) < 6 ? '+' : ''}</kbd> {percent(chance)}</span>
    </button>
  {/each}
</div>

<style>
  /* However long the argument, the ratings stay under the thumb. */
  div {
    position: sticky;
    bottom: -0.6em;
    padding-block: 0.25em;
    background: inherit;
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.35em;
  }
  button {
    display: grid;
    padding: 0.35em 0 0.5em;
    background:
      linear-gradient(90deg, var(--good) var(--chance), #e6d9bb 0) bottom / 100% 5px no-repeat,
      linear-gradient(rgb(217 236 198 / var(--chance)) 0 100%),
      #fbe0d6;
    font-size: 0.95em;
  }
  button:hover {
    filter: brightness(0.95);
  }
  .suggested {
    box-shadow: 0 0 0 2px var(--ink);
  }
  span {
    font-size: 0.88em;
  }
  kbd {
    padding: 0 0.35em;
    border: 1px solid #9c8864;
    border-radius: 4px;
    background: white;
    font: inherit;
    font-weight: 700;
  }
</style>
