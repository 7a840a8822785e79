<!-- @component A faction's objectives, or the sides' lines of scoring. -->
<script lang="ts">
  import type { ConditionDraft } from '../../../generated/matrix';
  import type { MatrixDraft } from '../draft';
  import Faults from '../../../editor/fields/Faults.svelte';
  import Field from '../../../editor/fields/Field.svelte';
  import type { Path } from '../../../editor/path';
  import { theWork } from '../../../editor/work.svelte';
  import { namesFor } from './lists';
  import Rows from './Rows.svelte';

  const { draft, path }: { draft: MatrixDraft; path: Path } = $props();
  const id = $props.id();
  const work = theWork();
  const scoring = $derived(path[0] === 'scoring');
  const KINDS = [
    ['treasure', 'A treasure reaches a place'],
    ['character', 'A character reaches a place'],
    ['track', 'A track ends high or low enough'],
  ] as const;

  const first = (key: string): string => namesFor(draft, key)[0] ?? '';
  const kindOf = (when?: ConditionDraft | null): string =>
    when ? (KINDS.find(([key]) => key in when)?.[0] ?? ('reaches' in when ? 'treasure' : 'track')) : '';

  function condition(kind: string): ConditionDraft | undefined {
    if (kind === 'track') return { track: first(kind), at_least: draft.tracks?.[0]?.max ?? 10 };
    return kind ? { [kind]: first(kind), reaches: first('reaches') } : undefined;
  }

  function blank(): object {
    const kind = KINDS.find(([key]) => first(key))?.[0] ?? 'treasure';
    return scoring ? { side: first('side'), when: condition(kind) } : { text: '' };
  }
</script>

{#snippet choice(at: Path, key: string, label: string, empty?: string)}
  <Field path={[...at, key]} {label} kind="one" {empty} options={namesFor(draft, key)} />
{/snippet}

<Rows {path} noun={scoring ? 'way to score' : 'objective'} blank={blank()}>
  {#snippet row(at, n)}
    {const kind = $derived(kindOf(work.get([...at, 'when']) as ConditionDraft | undefined))}
    {#if scoring}
      {@render choice(at, 'side', 'Side that scores')}
    {:else}
      <Field path={[...at, 'text']} label="Objective {n + 1}" kind="line" required />
    {/if}
    <div class="row">
      <label class="caption" for="{id}-{n}">Met when</label>
      <select class="input" id="{id}-{n}" bind:value={() => kind, (next) => work.set([...at, 'when'], condition(next))}>
        {#if !scoring}<option value="">The referee says so</option>{/if}
        {#each KINDS as [key, label] (key)}
          <option value={key} disabled={key !== kind && !first(key)}>{label}</option>
        {/each}
      </select>
    </div>
    {#if kind}
      <div class="abreast">
        {@render choice([...at, 'when'], kind, `Which ${kind}`)}
        {#if kind === 'track'}
          <Field path={[...at, 'when', 'at_least']} label="At least" kind="number" />
          <Field path={[...at, 'when', 'at_most']} label="At most" kind="number" />
        {:else}{@render choice([...at, 'when'], 'reaches', 'Reaches')}{/if}
      </div>
      <Faults path={[...at, 'when']} only />
    {/if}
    <div class="abreast last">
      <Field path={[...at, 'points']} label="Points" kind="number" empty="1" />
      {#if scoring}{@render choice(at, 'otherwise', 'Or else, to', 'Nobody')}{:else}
        <Field path={[...at, 'public']} label="Known to all" kind="flag" />
      {/if}
    </div>
  {/snippet}
</Rows>

<style>
  select {
    flex: 1;
  }
  div.last {
    align-items: end;
  }
</style>
