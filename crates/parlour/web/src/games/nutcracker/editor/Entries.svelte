<!-- @component One list of a battle's file, with the form of the entry that is open. -->
<script lang="ts">
  import EntryList from '../../../editor/fields/EntryList.svelte';
  import Faults from '../../../editor/fields/Faults.svelte';
  import Field from '../../../editor/fields/Field.svelte';
  import NameField from '../../../editor/fields/NameField.svelte';
  import { theWork } from '../../../editor/work.svelte';
  import type { Fate, Task } from '../../../generated/nutcracker';
  import { toast } from '../../../ui/messages.svelte';
  import { capitalised } from '../../../ui/words';
  import type { BattleDraft } from '../draft';
  import EntryIcon from './EntryIcon.svelte';
  import {
    fieldsOf,
    isTaken,
    LISTS,
    needsName,
    newEntry,
    PICTURES,
    renamed,
    retasked,
    summaryOf,
    TASKS,
    terrainLike,
    type List,
  } from './lists';
  import Swatches from './Swatches.svelte';

  const { draft, list }: { draft: BattleDraft; list: List } = $props();
  const work = theWork();
  const count = $derived(draft[list]?.length ?? 0);
  const pictures: readonly string[] = $derived(
    list === 'kinds' || list === 'terrain' || list === 'things' ? PICTURES[list] : [],
  );
  const FATES: Record<string, Fate[]> = {
    toys: ['falls', 'retires', 'unscathed'],
    mice: ['flees', 'stunned', 'retires', 'unscathed'],
  };

  function set(index: number, key: string, value: unknown): void {
    const goal = list === 'goals' ? draft.goals?.[index] : undefined;
    if (key === 'name') work.change(renamed(draft, list, index, value as string | undefined), `${list} ${index} name`);
    else if (goal && key === 'task' && String(value) in TASKS) work.set([list, index], retasked(goal, value as Task));
    else if (key !== 'task') work.set([list, index, key], value);
  }

  /** Terrain that is still just as its picture suggested changes with the picture. */
  function repaint(index: number, picture: string): void {
    const sort = list === 'terrain' ? draft.terrain?.[index] : undefined;
    const usual = PICTURES.terrain.find((known) => known === picture);
    const isUntouched =
      sort && Object.entries(terrainLike(sort.picture)).every(([key, value]) => work.get([list, index, key]) === value);
    if (isUntouched && usual) work.set([list, index], { ...sort, ...terrainLike(usual) });
    else work.set([list, index, 'picture'], picture);
  }

  function remove(index: number): void {
    toast('Removed. Undo brings it back.');
    work.sought = [list];
    work.set([list, index], undefined);
  }

  /** A row to begin from: beaten on a score of 3 or less. */
  function ownRow(side: string): Fate[] {
    const [worst] = FATES[side] ?? FATES.toys;
    return [worst, worst, 'retires', 'unscathed', 'unscathed', 'unscathed'];
  }
</script>

<EntryList
  {list}
  {count}
  {...LISTS[list]}
  summary={(index) => summaryOf(draft, list, index)}
  onadd={() => work.set([list, count], newEntry(draft, list))}
>
  {#snippet face(index)}<span class="face"><EntryIcon {draft} {list} {index} /></span>{/snippet}
  {#snippet form(index)}
    {const kind = $derived(list === 'kinds' ? draft.kinds?.[index] : undefined)}
    <div class="stack form">
      <div class="abreast">
        {#each Object.entries(fieldsOf(draft, list, index)) as [key, spec] (key)}
          <div class={{ wide: spec.hint || spec.kind === 'prose' || spec.kind === 'flag' }}>
            {#if key === 'name'}
              <NameField
                path={[list, index, key]}
                hint={spec.hint}
                optional={!needsName(draft, list, index)}
                isTaken={(name) => isTaken(draft, list, index, name)}
                onrename={(name) => set(index, key, name || undefined)}
              />
            {:else}
              <Field path={[list, index, key]} {...spec} onset={(value) => set(index, key, value)} />
            {/if}
          </div>
        {/each}
      </div>
      {#if pictures.length > 0}
        <Swatches
          label="Picture"
          choices={pictures.map((picture): [string, string] => [picture, capitalised(picture)])}
          isChosen={(picture) => picture === work.get([list, index, 'picture'])}
          onchoose={(picture) => repaint(index, picture)}
        >
          {#snippet picture(picture)}<EntryIcon {draft} {list} {index} {picture} />{/snippet}
        </Swatches>
      {/if}
      {#if kind}
        <label class="check caption">
          <input
            type="checkbox"
            bind:checked={() => !!kind.row, (own) => set(index, 'row', own ? ownRow(kind.side) : undefined)}
          />
          Its own row of the combat table
        </label>
        <div class="abreast" data-path="kinds[{index}].row">
          {#each kind.row ?? [], score}
            <Field
              path={[list, index, 'row', score]}
              label="On a {score + 1}"
              kind="one"
              required
              options={FATES[kind.side]}
            />
          {/each}
        </div>
        <Faults path={[list, index, 'row']} only />
      {/if}
      <Faults path={[list, index]} only />
      <div class="row">
        <button class="btn danger" onclick={() => remove(index)}>Remove this {LISTS[list].noun}</button>
      </div>
    </div>
  {/snippet}
</EntryList>

<style>
  .face {
    --cameo: 36px;
  }
  .form {
    padding: 12px 10px;
  }
  .wide {
    grid-column: 1 / -1;
  }
</style>
