<!-- @component Opening facts, the referee’s notes and injects (M23). -->
<script lang="ts">
  import type { ConditionDraft, ShockDraft } from '../../../generated/matrix';
  import Faults from '../../../editor/fields/Faults.svelte';
  import Field from '../../../editor/fields/Field.svelte';
  import type { Path } from '../../../editor/path';
  import { theWork } from '../../../editor/work.svelte';
  import type { MatrixDraft } from '../draft';
  import { namesFor, namesIn, phrases } from './lists';
  import OwnPicture from './OwnPicture.svelte';
  import Rows from './Rows.svelte';

  const { draft }: { draft: MatrixDraft } = $props();
  const work = theWork();
  const names = (key: string): string[] => namesFor(draft, key);
  const SUBJECTS = ['track', 'character', 'treasure', 'faction'] as const;
  const subjects = $derived(SUBJECTS.filter((key) => names(key).length > 0));
  const about = (key: string): ShockDraft => ({ [key]: names(key)[0], ...(key === 'track' && { by: 1 }) });
</script>

{#snippet choice(at: Path, key: string, label: string, empty?: string)}
  {#if names(key).length > 0}<Field path={[...at, key]} {label} kind="one" {empty} options={names(key)} />{/if}
{/snippet}

{#snippet effect(at: Path)}
  {const shock = $derived(work.get(at) as ShockDraft)}
  {const subject = $derived(SUBJECTS.find((key) => key in shock) ?? subjects[0] ?? 'track')}
  <div class="abreast">
    <label class="caption">
      It changes
      <select class="input" bind:value={() => subject, (key) => work.set(at, about(key))}>
        {#each subjects as key (key)}<option value={key}>A {key}</option>{/each}
      </select>
    </label>
    {@render choice(at, subject, `Which ${subject}`)}
  </div>
  <div class="abreast">
    {#if subject === 'track'}
      <Field path={[...at, 'by']} label="By" kind="number" />
    {:else if subject === 'faction'}
      <Field path={[...at, 'name']} label="New name" kind="line" />
      <Field path={[...at, 'status']} label="Is now" kind="one" empty="As before" options={['playing', 'out']} />
      {#if draft.procedure?.bonus}<Field
          path={[...at, 'bonus']}
          label="{draft.procedure.bonus.name} +"
          kind="number"
        />{/if}
    {:else}
      {@render choice(at, 'place', 'Goes to', 'Stays')}
      {#if subject === 'character'}{@render choice(at, 'faction', 'Passes to', 'As before')}{/if}
      {#if namesIn(draft, 'counters').includes(shock.character ?? '')}
        <Field path={[...at, 'by']} label="Strength changes by" kind="number" />
      {/if}
      <Field path={[...at, 'removed']} label="Leaves the story" kind="flag" />
    {/if}
  </div>
{/snippet}

<Field path={['facts']} {...phrases('Facts that stand from the start', 'The bridge is down.')} />
<Field path={['notes']} label="The referee’s notes" kind="prose" hint="Only the referee reads these." />
<h2 class="ruled">Injects</h2>
<p class="aside-text">
  News from the world. Each comes in its turn, at a track’s level, or when the referee releases it.
</p>
<Rows path={['injects']} noun="inject" blank={{ name: 'News' }}>
  {#snippet row(at)}
    {const when = $derived(work.get([...at, 'when']) as ConditionDraft | undefined)}
    <Field path={[...at, 'name']} label="Headline" kind="line" required />
    <Field path={[...at, 'text']} label="The news" kind="prose" />
    <OwnPicture path={[...at, 'picture']} use="news" />
    {#if names('to').length > 0}
      <Field path={[...at, 'to']} label="Heard only by" kind="many" options={names('to')} />
    {/if}
    <div class="abreast">
      <Field path={[...at, 'turn']} label="In turn" kind="number" empty="Any" />
      {#if names('track').length > 0 && !when?.reaches}
        <Field
          path={[...at, 'when', 'track']}
          label="When this track"
          kind="one"
          empty="None"
          options={names('track')}
          onset={(track) => work.set([...at, 'when'], track ? { ...when, track } : undefined)}
        />
      {/if}
      {#if when?.track}
        <Field path={[...at, 'when', 'at_least']} label="Is at least" kind="number" />
        <Field path={[...at, 'when', 'at_most']} label="Is at most" kind="number" />
      {/if}
    </div>
    {#if when?.reaches}<p class="aside-text">
        It comes when {when.character ?? when.treasure} reaches {when.reaches}.
      </p>{/if}
    <Faults path={[...at, 'when']} only />
    {#if subjects[0]}<Rows path={[...at, 'effects']} noun="effect" blank={about(subjects[0])} row={effect} />{/if}
  {/snippet}
</Rows>
