<!-- @component What the referee may do about one argument in the queue. -->
<script lang="ts">
  import type { Content, OnClash, PartyView, QueueItem, Ruling } from '../../../generated/matrix';
  import ReadingOffer from '../argument/ReadingOffer.svelte';
  import { Attempt, useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Form from '../widgets/Form.svelte';
  import Refused from '../widgets/Refused.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import Adjusting from './Adjusting.svelte';
  import Amend from './Amend.svelte';
  import { ruled } from './help';
  import { ranked } from './ranking';
  import Ranking from './Ranking.svelte';
  import Ratings from './Ratings.svelte';
  import Weighing from './Weighing.svelte';

  type Drawer = 'note' | 'send_back' | 'amend' | 'rank' | 'adjust';

  /** `first` is the head of the queue, which the rating keys act on. */
  const { item, content, first }: { item: QueueItem; content: Content; first: boolean } = $props();
  const seat = useSeat();
  const attempt = new Attempt();
  const { argument } = $derived(item);
  const { adjudication } = $derived(seat.view.settings);
  const { joint, projects, saving } = $derived(seat.view.procedure);
  const adjustments = $derived(
    [projects && 'Project', joint !== null && 'Joint', saving && 'Saves'].filter(Boolean).join(', '),
  );
  const main = $derived(seat.view.arguments.some(({ id, kind }) => id === argument && kind === 'argument'));
  const suggestion = $derived(seat.suggesting.value ? item.suggestion : null);
  const MEANINGS: [OnClash, string][] = [
    ['discovered', 'Success only finds it gone'],
    ['override', 'Success overrides the truth'],
  ];

  let drawer: Drawer | null = $state(null);
  let note = $state('');
  let meaning: OnClash | undefined = $state();
  let parties: PartyView[] | null = $state(null);
  let reranked: PartyView[] = $state([]);

  function toggle(which: Drawer): void {
    drawer = drawer === which ? null : which;
    reranked = content.conflict?.parties.map((party) => ({ ...party })) ?? [];
  }

  function shut(): void {
    drawer = null;
    note = '';
  }

  async function rule(ruling: Ruling, rung?: number): Promise<void> {
    const rest = { on_clash: meaning, conflict: parties ? ranked(parties) : undefined, note: note || undefined };
    if (!(await attempt.send(ruled(argument, { ...rest, ...ruling }, rung)))) return;
    parties = null;
    shut();
  }
</script>

{#snippet opener(which: Drawer, words: string)}
  <button type="button" class="quiet" aria-expanded={drawer === which} onclick={() => toggle(which)}>{words}</button>
{/snippet}

{#if item.amend && drawer !== 'amend' && (item.rate || seat.view.settings.order !== 'by-the-turn')}<ReadingOffer
    {argument}
    {content}
  />{/if}

{#if item.clashes.length > 0}
  <fieldset class="panel hushed clash">
    <legend><span class="tag secret">Clashes with the truth</span></legend>
    {#each item.clashes as clash, index (index)}<p class="typed">{clash}</p>{/each}
    <div class="row">
      {#each MEANINGS as [value, words] (value)}
        <label class="check">
          <input
            type="radio"
            name="clash {argument}"
            disabled={!item.rate}
            checked={(meaning ?? item.on_clash) === value}
            onchange={() => (meaning = value)}
          />{words}
        </label>
      {/each}
    </div>
  </fieldset>
{/if}

{#if item.rate && drawer !== 'amend' && drawer !== 'send_back'}
  {#if parties}<Ranking bind:parties likely={item.parties} />{/if}
  {#if drawer === 'note'}<TextBox
      label="A note to go with the rating"
      limit={seat.view.limits.line}
      bind:value={note}
    />{/if}
  {#if adjudication === 'pros-and-cons'}
    <Weighing points={content.points} onrule={rule} />
  {:else}
    {#if adjudication === 'poll'}
      <button type="button" class={{ primary: item.mine }} onclick={() => rule({})}>
        Leave the chance to the poll
      </button>
      <p class="small">Or rate it yourself:</p>
    {/if}
    <Ratings onrate={(rating, rung) => rule({ rating }, rung)} suggested={suggestion?.rating} keys={first} />
  {/if}
  {#if suggestion}
    <div class="row">
      <p class="small grow">{suggestion.why}</p>
      <Do action={{ type: 'rate', ...suggestion.ruling, argument, on_clash: meaning ?? suggestion.ruling.on_clash }}>
        Rule as suggested
      </Do>
    </div>
  {/if}
  <Refused refusal={attempt.refusal} />
{/if}

<div class="row tools">
  {#if item.rate && item.may_conflict}
    <button
      type="button"
      class="quiet"
      aria-expanded={parties !== null}
      onclick={() => (parties = parties ? null : [])}
    >
      {parties ? 'No conflict' : 'Conflict'}
    </button>
  {/if}
  {#if item.amend}<Do class="quiet" action={{ type: 'allow', argument }}>It just happens</Do>{/if}
  {#if item.amend}{@render opener('amend', 'Amend effects')}{/if}
  {#if item.amend && main && adjustments}{@render opener('adjust', adjustments)}{/if}
  {#if item.send_back}{@render opener('send_back', 'Send back')}{/if}
  {#if item.rate}{@render opener('note', 'Note')}{/if}
  {#if content.stage === 'conflict'}
    {@render opener('rank', 'Rank afresh')}
    <Do class="quiet" action={{ type: 'close_conflict', argument }}>Close the conflict</Do>
  {/if}
</div>

{#if drawer === 'amend' && item.amend}
  <Amend {argument} {content} ondone={shut} />
{:else if drawer === 'adjust' && item.amend}
  <Adjusting {argument} riders={content.riders} />
{:else if drawer === 'send_back' && item.send_back}
  <Form action={{ type: 'send_back', argument, note: note || undefined }} submit="Send it back" ondone={shut}>
    <TextBox
      label="What should change?"
      brisk
      limit={seat.view.limits.line}
      bind:value={note}
      {@attach (box) => box.focus()}
    />
  </Form>
{:else if drawer === 'rank' && content.stage === 'conflict'}
  <Form action={{ type: 'rank', argument, parties: ranked(reranked) }} submit="Save the ranking" ondone={shut}>
    <Ranking bind:parties={reranked} likely={item.parties} />
  </Form>
{/if}

<style>
  fieldset.clash {
    padding-block: 0.2em 0;
    font-size: 0.93em;
  }
  .clash .row {
    gap: 0 0.8em;
  }
  div.tools {
    gap: 0;
    margin: -0.2em -0.4em -0.4em;
  }
  .tools > :global(button) {
    min-height: 34px;
    padding-inline: 0.4em;
    font-size: 0.88em;
  }
  .tools:not(:has(*)) {
    display: none;
  }
</style>
