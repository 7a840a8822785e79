<!-- @component The referee's last word (M12): which goals were met, who wins, and why. -->
<script lang="ts">
  import type { Score } from '../../../generated/matrix';
  import { named } from '../argument/forms';
  import { assessmentsOf } from '../debrief/moments';
  import { useSeat } from '../seat.svelte';
  import Chips from '../widgets/Chips.svelte';
  import Form from '../widgets/Form.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import { worthOf } from '../words';
  import OwnView from './OwnView.svelte';

  const { score }: { score: Score } = $props();
  const seat = useSeat();
  const words = seat.keep('verdict', () => '');
  const ticks = seat.keep('ticks', () => ({
    judged: {} as Record<string, boolean>,
    naming: false,
    winners: [] as string[],
  }));
  const { judged, naming, winners } = $derived(ticks.value);
  const met = $derived(score.goals.filter(({ id, met }) => judged[id] ?? met).map(({ id }) => id));
  const names = $derived(naming || score.goals.length === 0);
</script>

<section class="panel asked">
  <Form
    action={{
      type: 'verdict',
      met: Object.keys(judged).length > 0 ? met : undefined,
      winners: names ? winners : undefined,
      text: words.value || undefined,
    }}
    submit="Raise the curtain"
    ondone={() => [words, ticks].forEach((kept) => kept.reset())}
  >
    <h2>Your verdict</h2>
    {#if score.goals.length > 0}
      <fieldset>
        <legend>Tick what was achieved</legend>
        {#each score.standings as { id: camp, name, players } (camp)}
          {const goals = $derived(score.goals.filter(({ owner }) => owner === camp))}
          {const speaker = $derived(seat.view.players.find(({ id, in_room }) => in_room && players.includes(id)))}
          {#if goals.length > 0}<h3>{name}</h3>{/if}
          {#each goals as goal (goal.id)}
            {const { id, text } = $derived(goal)}
            <div class="goal">
              <label class="check">
                <input type="checkbox" bind:checked={() => met.includes(id), (on) => (judged[id] = on)} />
                <span>{text} <span class="small">({worthOf(seat.view, goal)})</span></span>
              </label>
              {#each assessmentsOf(seat.view, id) as line, index (index)}<p class="small typed"><i>{line}</i></p>{/each}
              {#if speaker && seat.view.factions.length > 0}<OwnView player={speaker.id} {goal} />{/if}
            </div>
          {/each}
        {/each}
      </fieldset>
      <label class="check">
        <input type="checkbox" bind:checked={ticks.value.naming} />Set the score aside and name the winners
      </label>
    {/if}
    {#if names}<Chips
        label="The winners (none ticked: a draw)"
        options={named(score.standings)}
        bind:value={ticks.value.winners}
      />{/if}
    <TextBox label="Closing words (optional)" rows={2} limit={seat.view.limits.text} bind:value={words.value} />
    <p class="small">Every side and secret is then shown to all.</p>
  </Form>
</section>

<style>
  h3 {
    margin-top: 0.6em;
    padding-top: 0.4em;
    border-top: 1px solid var(--rule);
  }
  .goal {
    padding-block: 0.2em;
  }
</style>
