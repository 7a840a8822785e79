<!-- @component The referee edits a turn’s report, and publishes it (M25). -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Report } from '../../../generated/matrix';
  import { named } from '../argument/forms';
  import { useSeat } from '../seat.svelte';
  import Copy from '../story/Copy.svelte';
  import { reportText } from '../story/reports';
  import Chips from '../widgets/Chips.svelte';
  import Form from '../widgets/Form.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import { nameOf } from '../words';

  const { drafted }: { drafted: Report } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
  const LIMIT = 20_000;
  type Paragraph = NonNullable<Report['private']>[number];
  /** Until the referee writes in a part, it follows the outcomes as they are told. */
  const kept = seat.keep(`report ${untrack(() => view.turn)}`, () => ({
    text: null as string | null,
    paragraphs: null as Paragraph[] | null,
    show: [] as number[],
  }));
  const text = $derived(kept.value.text ?? drafted.text);
  const paragraphs = $derived(kept.value.paragraphs ?? drafted.private ?? []);
  const written = $derived(paragraphs.filter((paragraph) => paragraph.text.trim()));
  const unaddressed = $derived(written.some(({ to }) => to.length === 0));
  const submissions = $derived(
    view.arguments
      .filter(({ turn, veiled, secret, kind }) => turn === view.turn && veiled && !secret && kind === 'argument')
      .map(({ number, by }) => ({ value: number, label: `${number}. ${nameOf(view, by)}` })),
  );

  function revise(index: number, change: Partial<Paragraph>): void {
    kept.value.paragraphs = paragraphs.map((paragraph, n) => (n === index ? { ...paragraph, ...change } : paragraph));
  }
</script>

<section class="panel asked" aria-label="The turn’s report">
  <Form
    action={{ type: 'report', text, private: written, show: kept.value.show }}
    submit="Publish the report"
    disabled={unaddressed}
    ondone={() => kept.reset()}
  >
    <h2>The turn’s report</h2>
    <TextBox
      label="For everyone"
      rows={8}
      limit={LIMIT}
      bind:value={() => text, (typed) => (kept.value.text = typed)}
    />
    {#each paragraphs as paragraph, index (index)}
      <div class="panel hushed stack" role="group" aria-label="Private paragraph {index + 1}">
        <Chips
          label="Only for"
          options={named(view.players)}
          bind:value={() => paragraph.to, (to) => revise(index, { to })}
        />
        <TextBox
          label="What they read"
          rows={2}
          limit={LIMIT}
          bind:value={() => paragraph.text, (typed) => revise(index, { text: typed })}
        />
      </div>
    {/each}
    <div class="row">
      <button
        type="button"
        class="quiet"
        onclick={() => (kept.value.paragraphs = [...paragraphs, { to: [], text: '' }])}
      >
        + A private paragraph
      </button>
      {#if text !== drafted.text}
        <button type="button" class="quiet" onclick={() => (kept.value.text = null)}>
          Start again from the results
        </button>
      {/if}
    </div>
    {#if submissions.length > 0}
      <details>
        <summary class="small">Also let everyone read some submissions</summary>
        <Chips label="In full, with their reasons and dice" options={submissions} bind:value={kept.value.show} />
      </details>
    {/if}
    {#if unaddressed}<p class="warning">Tick who reads each private paragraph.</p>{/if}
    <p class="small">Publishing moves the cards and tracks in everyone’s sight, and ends the turn.</p>
    {#snippet beside()}<Copy label="Copy" text={reportText(view, view.turn, [{ text, to: null }])} />{/snippet}
  </Form>
</section>
