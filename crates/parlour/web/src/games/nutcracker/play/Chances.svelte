<!-- The exact chances of a planned move or shot, in words. -->
<script lang="ts">
  import type { MeleeOdds, Preview, View } from '../../../generated/nutcracker';
  import { capitalised } from '../../../ui/words';
  import Portrait from '../art/Portrait.svelte';
  import { grouped, lookOf } from '../scene';
  import { fates, percent, say, who } from '../words';

  const { view, preview, most, title }: { view: View; preview: Preview; most: number; title?: string } = $props();
  const { names } = $derived(view);

  // The fights that the plan itself brings come first; figures with the same chances share a row.
  const rows = $derived.by(() => {
    const moved = preview.arrows.map(({ figure }) => figure);
    const fights = preview.fights.map((fight) => ({
      ...fight,
      look: lookOf(view, fight.figure),
      own: [fight.figure, ...fight.attackers].some((id) => moved.includes(id)),
    }));
    fights.sort((a, b) => Number(b.own) - Number(a.own));
    const alike = grouped(fights, (f) => JSON.stringify([who(names, f.look), f.square, f.odds]));
    return [...alike.values()].flatMap((same) => same.slice(0, 1).map((fight) => ({ ...fight, count: same.length })));
  });

  function harms(odds: MeleeOdds): string {
    const possible = (['retires', 'falls', 'stunned', 'flees'] as const).filter((fate) => odds[fate] > 0);
    return possible.map((fate) => `${percent(odds[fate])} ${fates[fate]}`).join(', ');
  }
</script>

<section class="card" aria-label="Chances">
  {#if title}<b>{title}</b>{/if}
  <ul>
    {#if preview.aim}
      {const { stunned, feasting } = $derived(preview.aim)}
      <li>
        <Portrait kind="mice" pose="stunned" />
        <span>Stunned, on average: <b>{stunned.toFixed(1)}</b></span>
      </li>
      <li>
        <Portrait kind="mice" pose="feasting" />
        <span>Stopping to eat, on average: <b>{feasting.toFixed(1)}</b></span>
      </li>
    {:else}
      {#if preview.duel}
        {const { king_beaten, prince_beaten } = $derived(preview.duel)}
        <li>
          <Portrait kind="king" />
          <span>
            {say(names, '{prince} wins the duel')} <b>{percent(king_beaten)}</b> of the time, and {names.king}
            <b>{percent(prince_beaten)}</b>.
          </span>
        </li>
      {/if}
      {#each rows.slice(0, most) as { look, count, square, odds }, i (i)}
        <li>
          <Portrait {...look} />
          <span>
            {capitalised(who(names, look, count))} at {square}: <b>{percent(1 - odds.unscathed)}</b> beaten
            <small>{harms(odds)}</small>
          </span>
        </li>
      {/each}
    {/if}
  </ul>
</section>

<style>
  ul {
    display: grid;
    gap: 3px;
    font-size: 13px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  small {
    display: block;
  }
</style>
