<!-- @component Where an argument is written: the turn's, one sent back, a conflict's outcome, or an answer to another's. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Action, Case } from '../../../generated/matrix';
  import { joined } from '../../../ui/words';
  import CaseFields from '../argument/CaseFields.svelte';
  import { toCase, withOutcome, written, type Draft } from '../argument/draft';
  import { isFilled } from '../argument/forms';
  import { Previewed, TYPING_MS } from '../argument/previewed.svelte';
  import { Reader } from '../argument/reader.svelte';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Form from '../widgets/Form.svelte';
  import Select from '../widgets/Select.svelte';
  import { cardName } from '../words';
  import Points from './Points.svelte';
  import ReasonChecks from './ReasonChecks.svelte';

  /** `key` is the draft's name in the seat, and stays the same while this component lives. */
  let { draft = $bindable(), key }: { draft: Draft; key: string } = $props();
  const seat = useSeat();
  const { may } = $derived(seat.view);
  const { occasion } = $derived(seat);
  const { team } = $derived(seat.table);
  const countering = $derived(occasion?.type === 'answer');
  const open = $derived(may.argue || countering);
  const canHide = $derived(open ? may.secret && !countering : seat.view.settings.referee === 'seated');
  // A secret draft is never sent in the open for want of a box: the game refuses it instead.
  const secret = $derived(draft.secret && !countering);
  const points = seat.keep(`points ${seat.draftKey}`, () => ({ pros: [] as string[], cons: [] as string[] }));
  const WORDS = {
    turn: ['What happens next?', 'Argue'],
    revise: ['Your argument, revised', 'Argue again'],
    conflict: ['How does the conflict end?', 'Argue the outcome'],
    answer: ['What happens instead?', 'Answer'],
  } as const;
  const { labels } = $derived(seat.view.procedure);
  const saving = $derived(
    occasion?.type === 'conflict' &&
      seat.view.arguments.find(({ id }) => id === occasion.argument)?.content?.riders.saving,
  );
  const [usual, verb] = $derived(
    saving ? ['Why does it not happen?', 'Argue to save'] : WORDS[occasion?.type ?? 'turn'],
  );
  const label = $derived((!occasion && labels.action) || usual);

  function actionFor(made: Case): Action {
    if (!countering) return { type: 'argue', ...made };
    const counter = made.text.trim() || made.effects?.length ? made : undefined;
    return {
      type: 'answer',
      argument: occasion?.argument,
      counter,
      pros: written(points.value.pros),
      cons: written(points.value.cons),
    };
  }

  const reader = new Reader(
    () => draft,
    (text) => ({ type: 'argue', text: withOutcome({ ...draft, text }, labels.outcome).text }),
  );
  const made = $derived(toCase(withOutcome({ ...draft, secret }, labels.outcome), may.hide_under));
  const checkable = $derived(open && draft.effects.length + draft.cites.length > 0 && draft.effects.every(isFilled));
  const foresight = new Previewed(
    () => (checkable ? actionFor({ ...made, text: '…', reasons: [], disclose: true }) : null),
    TYPING_MS,
  );
  const warnings = $derived(foresight.preview?.warnings ?? []);
  const disclose = $derived(warnings.length > 0);

  function finisher(spent: string): () => void {
    return (): void => {
      // What was sent now stands at the top of the column.
      document.querySelector('[data-column]')?.scrollTo(0, 0);
      points.reset();
      seat.discard(spent);
    };
  }

  function summoned(panel: HTMLElement): void {
    if (seat.summons === 0) return;
    void tick().then(() => {
      seat.summons = 0;
      const box = panel.querySelector<HTMLTextAreaElement>('[data-argument]');
      panel.scrollIntoView({ block: 'nearest' });
      box?.focus({ preventScroll: true });
      box?.setSelectionRange(box.value.length, box.value.length);
    });
  }
</script>

<section
  class={['panel', { asked: open && !seat.asked('move'), hushed: secret }]}
  aria-label="Your argument"
  {@attach summoned}
>
  <Form
    action={actionFor({ ...made, disclose })}
    submit={disclose ? `${verb}, and risk the secret` : secret ? `${verb} in secret` : verb}
    disabled={!open || !!team?.captain}
    ready={reader.settled}
    ondone={finisher(key)}
  >
    {#if occasion && countering && may.pros_and_cons}<Points
        argument={occasion.argument}
        bind:points={points.value}
      />{/if}
    <CaseFields bind:draft {label} {reader} required={!countering} outcome={occasion ? null : labels.outcome} />
    {#if open}<ReasonChecks {made} />{/if}
    {#if !draft.text && seat.view.characters.length + seat.view.tracks.length > 0}
      <p class="small">
        Say who does what, or <button type="button" class="quiet map" onclick={() => (seat.tab = 'map')}>
          tap a card
        </button> for ideas.
      </p>
    {/if}
    {#if canHide || secret}
      <div class="row">
        <label class="check grow">
          <input type="checkbox" bind:checked={draft.secret} />Secret: {seat.view.settings.order === 'by-the-turn'
            ? 'keep it out of the report'
            : 'only the referee reads it'}
        </label>
        {#if secret && may.hide_under.length > 1}
          <Select
            label="Its card lies with"
            options={may.hide_under.map((value) => ({ value, label: cardName(seat.view, value) }))}
            bind:value={() => made.under ?? may.hide_under[0], (under) => (draft.under = under ?? '')}
          />
        {/if}
      </div>
    {/if}
    <div class="stack" role="status">
      {#each warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
      {#if foresight.refusal?.kind === 'illegal'}<p class="warning obstacle">{foresight.refusal.message}</p>{/if}
    </div>
    {#snippet beside()}
      {#if open && may.pass && !team?.captain}<Do action={{ type: 'pass' }}>
          {countering ? 'Let it stand' : 'Pass'}
        </Do>{/if}
      {#if !open}<span class="small grow">Your draft is kept until your turn.</span>{/if}
      {#if team?.mates.length}
        <span class="small grow">
          You share this draft with {joined(team.mates)}.{team.captain ? ` ${team.captain} sends it.` : ''}
        </span>
      {/if}
    {/snippet}
  </Form>
</section>

<style>
  section :global([data-argument]) {
    font-family: var(--serif);
    font-size: max(17px, 1.08em);
  }
  section :global(label:has(+ [data-argument])) {
    padding-bottom: 0.3em;
    color: var(--ink);
    font: 700 1.2em var(--serif);
  }
  [role='status']:not(:has(p)) {
    position: absolute;
  }
  /* A refusal says the same thing. */
  section:has(:global([role='alert'])) .obstacle {
    display: none;
  }
  .map {
    min-height: 24px;
    padding: 0;
    font-size: inherit;
    text-decoration: underline;
  }
</style>
