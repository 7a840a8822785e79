<!-- @component An argument as far as this seat knows it. `children` are what the seat may do about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ArgumentView } from '../../../generated/matrix';
  import { capitalised } from '../../../ui/words';
  import Star from '../debrief/Star.svelte';
  import { useSeat } from '../seat.svelte';
  import Die from '../../../ui/Die.svelte';
  import Face from '../widgets/Face.svelte';
  import Name from '../widgets/Name.svelte';
  import { FATES, namesOf, oddsText, STAGES, titleOf } from '../words';
  import Outcome from './Outcome.svelte';
  import Parties from './Parties.svelte';
  import Riders from './Riders.svelte';

  interface Props {
    argument: ArgumentView;
    /** Whether it waits for this seat. */
    asked?: boolean;
    /** Leaves out the pros and cons, for a referee who has them as boxes to tick. */
    pointless?: boolean;
    children?: Snippet;
  }

  const { argument, asked = false, pointless = false, children }: Props = $props();
  const seat = useSeat();
  const { content } = $derived(argument);
  const sides = $derived(content?.riders.sides ?? seat.view.procedure.sides);
  /** Among a turn's submissions, the referee can see from the ratings which still need one. */
  const evident = $derived(
    seat.view.desk &&
      seat.view.settings.order === 'by-the-turn' &&
      ['rating', 'throwing'].includes(content?.stage ?? ''),
  );
  const throws = $derived(content?.rolls.map(({ faces }) => faces) ?? [argument.seen_faces]);
  const reasons = $derived(
    content?.reasons.filter((reason) => !content.points.some(({ text }) => text === reason)) ?? [],
  );
</script>

<article class={['panel stack', { asked, hushed: argument.veiled || !content }]} aria-label={titleOf(argument)}>
  <header class="row">
    <Face
      card={seat.view.characters.find(({ controller, counter }) => controller === argument.by && !counter)?.id}
      size={2}
    />
    <span class="grow">
      {#if content?.riders.faction}<b>{content.riders.faction}</b>{:else}<Name who={argument.by} />{/if}
      <span class="small title">{titleOf(argument)}</span>
    </span>
    {#if content?.fate === 'succeeded' && content.outcome.colour}
      <span class="tag">Colour</span>
    {:else if content?.fate === 'succeeded' && content.riders.project && content.riders.project.stage < content.riders.project.stages}
      <span class="tag good">Progress</span>
    {:else if content?.riders.saving && content.fate !== 'succeeded'}
      <span class="tag bad">{content.fate === 'fought' ? 'Averted' : 'Unless saved'}</span>
    {:else if content?.fate}
      <span class={['tag', { good: content.fate === 'succeeded', bad: content.fate === 'failed' }]}>
        {FATES[content.fate]}
      </span>
    {:else if content}
      {#if !evident}<span class={['tag', { bad: content.stage === 'conflict' }]}>{STAGES[content.stage]}</span>{/if}
    {:else}
      <span class="tag secret">Sealed</span>
    {/if}
    <Star argument={argument.id} />
  </header>

  {#if content}
    <p class="prose typed" dir="auto">{content.text}</p>
    {#if reasons.length + content.cites.length > 0}
      <ul class="small">
        {#each reasons as reason, index (index)}<li class="typed">{reason}</li>{/each}
        {#each content.cites as cited, index (index)}
          <li class="typed">
            <b>Fact {cited}:</b>
            {seat.view.facts.find(({ number }) => number === cited)?.text ?? 'not known to you'}
          </li>
        {/each}
      </ul>
    {/if}
    {#if content.effects.length > 0}
      <ul class={['effects', { void: content.fate && content.fate !== 'succeeded' }]} aria-label="Effects">
        {#each content.effects as { text }, index (index)}<li class="typed">{capitalised(text)}</li>{/each}
      </ul>
    {/if}
    {#if content.amended}<p class="small">
        The referee amended the effects{content.waived ? ', and waived the rules of theft and arrest' : ''}.
      </p>{/if}
    {#if content.points.length > 0 && !pointless}
      <ul class="bare" aria-label="Pros and cons">
        {#each content.points as { pro, text, accepted }, index (index)}
          <li>
            <span class={['tag', accepted && (pro ? 'good' : 'bad')]}>
              {pro ? 'Pro' : 'Con'}{accepted ? '' : ', not counted'}
            </span>
            <span class="typed">{text}</span>
          </li>
        {/each}
      </ul>
    {/if}
    {#if content.note}<p class="warning typed"><b>Referee:</b> {content.note}</p>{/if}
    {#each content.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
    {#if content.conflict}<Parties conflict={content.conflict} />{/if}
  {:else}
    <p class="prose"><i>{argument.secret ? 'Something unseen is afoot.' : 'Handed to the referee.'}</i></p>
  {/if}

  {#if content?.odds || throws.flat().length > 0}
    <footer class="row">
      <span class="grow small">
        {#if content?.odds}<b>{capitalised(content.odds.label)}</b>: {oddsText(content.odds)}{/if}
      </span>
      {#each throws as faces, index (index)}
        <span class="throw">
          {#each faces as face, die (die)}<Die {face} {sides} />{/each}
        </span>
      {/each}
      {#if typeof content?.riders.total === 'number'}<b>= {content.riders.total}</b>{/if}
    </footer>
  {/if}
  {#if content}<Riders {argument} {content} /><Outcome outcome={content.outcome} number={argument.number} />{/if}
  {#if content?.awaiting.length}<p class="small">
      Waiting for {namesOf(seat.view, content.awaiting)}.
    </p>{/if}
  {@render children?.()}
</article>

<style>
  article.stack {
    gap: 0.45em;
  }
  header.row {
    flex-wrap: nowrap;
  }
  header > .tag {
    flex: none;
    max-width: 45%;
  }
  .title {
    white-space: nowrap;
  }
  ul.void {
    color: var(--faded);
    font-weight: 400;
  }
  .throw {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  .throw :global(svg) {
    width: 1.75em;
    height: 1.75em;
  }
</style>
