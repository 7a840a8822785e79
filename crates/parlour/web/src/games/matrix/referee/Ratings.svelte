<!-- @component The ratings (M5). With `keys`, each has a digit: the face that it needs, or for a scenario’s own, its place. -->
<script lang="ts">
  import type { Rating } from '../../../generated/matrix';
  import { capitalised } from '../../../ui/words';
  import { useSeat } from '../seat.svelte';
  import { percent } from '../words';
  import { isBare } from './keys';

  interface Props {
    /** Past six, several ratings share a name, and `rung` says which is meant. */
    onrate: (rating: Rating, rung?: number) => void;
    /** Offers only the first of each name. */
    named?: boolean;
    suggested?: Rating;
    keys?: boolean;
  }

  const { onrate, suggested, keys = false, named = false }: Props = $props();
  const seat = useSeat();
  const leastFace = (chance: number): number => 7 - Math.round(6 * chance);
  const own = $derived(seat.view.procedure.own_dice);
  const all = $derived(
    (seat.view.desk?.ratings ?? []).flatMap(({ test, label, needs, chance }, index, { length }) => {
      const [rung, key] = [length > 6 ? index : undefined, `${own ? index + 1 : leastFace(chance)}`];
      return test.type === 'rated' ? [{ rating: test.rating, rung, label, needs, chance, key }] : [];
    }),
  );
  const firsts = $derived(all.filter((it) => it === all.find(({ rating }) => rating === it.rating)));
  const ratings = $derived(named ? firsts : all);

  function onkeydown(event: KeyboardEvent): void {
    const chosen = ratings.find(({ key }) => key === event.key);
    if (!keys || seat.tab !== 'play' || !chosen || !isBare(event)) return;
    event.preventDefault();
    onrate(chosen.rating, chosen.rung);
  }
</script>

<svelte:window {onkeydown} />

<div
  class={{ keys }}
  role="group"
  aria-label="Rate it"
  style:--across={ratings.length === 4 ? 2 : Math.min(3, ratings.length)}
>
  {#each ratings as each, index (index)}
    {const { rating, rung, label, needs, chance, key } = $derived(each)}
    <button
      type="button"
      class={{ suggested: rating === suggested && firsts.includes(each) }}
      style:--chance={percent(chance)}
      aria-keyshortcuts={keys ? key : undefined}
      title={own ? `Needs ${needs}` : undefined}
      onclick={() => onrate(rating, rung)}
    >
      <b>{capitalised(label)}</b>
      <span>
        {#if keys || !own}<kbd>{key}{!own && Number(key) < 6 ? '+' : ''}</kbd>{/if}
        {percent(chance)}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5.4em, 100% / var(--across) - 0.35em), 1fr));
    gap: 0.35em;
    padding-block: 0.25em;
  }
  /* However long the argument in hand, its ratings stay under the thumb. On a low screen they would cover it. */
  @media (height >= 481px) {
    :global(article) > .keys {
      position: sticky;
      bottom: -0.6em;
      background: inherit;
    }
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
