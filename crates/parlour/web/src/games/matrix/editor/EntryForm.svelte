<!-- @component The form of one faction, side, place, character, treasure or track. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SYMBOLS } from '../../../generated/symbols';
  import IconButton from '../../../ui/IconButton.svelte';
  import { toast } from '../../../ui/messages.svelte';
  import { listed } from '../../../ui/words';
  import type { MatrixDraft } from '../draft';
  import Faults from '../../../editor/fields/Faults.svelte';
  import Field, { type Spec } from '../../../editor/fields/Field.svelte';
  import NameField from '../../../editor/fields/NameField.svelte';
  import { pathText, withValue } from '../../../editor/path';
  import { theWork } from '../../../editor/work.svelte';
  import { hasField } from './chart';
  import Goals from './Goals.svelte';
  import { ALIASED, followed, isDistinct, LISTS, namesIn, REFERS, SKILLS, withoutEntry, type List } from './lists';
  import Looks from './Looks.svelte';
  import Position from './Position.svelte';

  const { draft, list, index }: { draft: MatrixDraft; list: List; index: number } = $props();
  const work = theWork();
  const path = $derived([list, index]);
  const name = $derived(namesIn(draft, list)[index] ?? '');
  const form: [string, Spec][] = $derived(Object.entries(LISTS[list].form));
  const colour: [string, Spec][] = $derived(Object.entries(LISTS[list].colour ?? {}));

  function rename(to: string): void {
    const renamed = withValue(draft, [...path, 'name'], to);
    // A file may have given two entries one name, and then its references are not this one's alone.
    const follows = isDistinct(draft, list, index, name);
    work.change(follows ? followed(renamed, list, name, to) : renamed, pathText(path));
  }

  function optionsOf(key: string): string[] {
    if (key === 'nature') return ['thing', 'knowledge'];
    if (key === 'symbol') return [...SYMBOLS.keys()];
    if (key === 'status') return ['out', 'unplayed'];
    if (list === 'traits') return SKILLS;
    if (key === 'admitted') return draft.places?.filter((place) => place.restricted).map((place) => place.name) ?? [];
    return namesIn(draft, REFERS[key]).filter((_, n) => REFERS[key] !== list || n !== index);
  }

  /** Links and passages run both ways, but are written at one end. */
  function setElsewhere(key: string): string {
    if (key !== 'links' && key !== 'passage') return '';
    const others = (draft.places ?? []).flatMap((place) => (place[key]?.includes(name) ? [place.name] : []));
    return others.length > 0 ? `It also has one from ${listed(others)}.` : '';
  }

  function move(step: number): void {
    const to = index + step;
    const entries: unknown[] = draft[list] ?? [];
    // On the map, places that give no position lie in the order of this list.
    const moved = entries.map((entry, n) => (n === index ? entries[to] : n === to ? entries[index] : entry));
    work.set([list], moved);
    work.sought = [list, to];
  }

  function remove(): void {
    toast(`Removed ${name}. Undo brings it back.`);
    work.change(withoutEntry(draft, list, index));
    work.sought = [list];
  }
</script>

<div class="stack entry">
  <NameField path={[...path, 'name']} isTaken={(to) => !isDistinct(draft, list, index, to)} onrename={rename} />
  <Faults {path} only />
  {#each form as [key, spec] (key)}
    {const options = $derived(optionsOf(key))}
    {#if !REFERS[key] || options.length || String(work.get([...path, key]) ?? '')}
      <Field
        path={[...path, key]}
        {...spec}
        {options}
        hint={[spec.hint, setElsewhere(key)].filter(Boolean).join(' ')}
      />
    {/if}
  {/each}
  {#if ALIASED.includes(list) && isDistinct(draft, list, index, name)}
    <Field
      path={['aliases', name]}
      label="Also called"
      kind="words"
      empty="nicknames, with commas between"
      hint="Typed arguments may use these, as well as the words on its card."
    />
  {/if}
  {#if list === 'counters' || (list === 'places' && (hasField(draft) || work.get([...path, 'position'])))}<Position
      path={[...path, 'position']}
    />{/if}
  {#if list === 'factions'}
    <Goals {draft} path={[...path, 'objectives']} />
  {:else if list === 'places' || list === 'characters' || list === 'treasures'}
    <Looks {list} {index} />
  {/if}
  {#if colour.length > 0}
    <details open={untrack(() => colour.some(([key]) => work.problemsIn([...path, key]).length > 0))}>
      <summary class="caption">For computer seats</summary>
      <div class="stack">
        {#each colour as [key, spec] (key)}<Field path={[...path, key]} {...spec} />{/each}
      </div>
    </details>
  {/if}
  <div class="row">
    <IconButton icon="up" framed label="Move up" disabled={index === 0} onclick={() => move(-1)} />
    <IconButton
      icon="down"
      framed
      label="Move down"
      disabled={index + 1 === draft[list]?.length}
      onclick={() => move(1)}
    />
    <button class="btn danger" onclick={remove}>Remove this {LISTS[list].noun}</button>
  </div>
</div>

<style>
  .entry {
    padding: 12px;
  }
  .danger {
    margin-left: auto;
  }
</style>
