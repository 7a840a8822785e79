<!--
@component The name by which other entries refer to one. While the box is empty or holds another's name, the entry
keeps the name that it had, so no reference is ever left behind.
-->
<script lang="ts">
  import { pathText, type Path } from '../path';
  import { theWork } from '../work.svelte';
  import Faults from './Faults.svelte';

  interface Props {
    path: Path;
    hint?: string;
    /** Whether it may go without. */
    optional?: boolean;
    /** Whether another entry has this name. */
    isTaken: (name: string) => boolean;
    onrename: (name: string) => void;
  }

  const { path, hint, optional = false, isTaken, onrename }: Props = $props();
  const id = $props.id();
  const work = theWork();
  const name = $derived(String(work.get(path) ?? ''));
  /** What is in the box instead, and the name that stands meanwhile. */
  let unfit = $state.raw<{ typed: string; name: string }>();
  const typed = $derived(unfit?.name === name ? unfit.typed : name);
  /** Its name when the typing began. */
  let before = '';

  function type(next: string): void {
    const fits = next.trim() ? !isTaken(next) : optional;
    const kept = fits ? next : before || (optional ? '' : name);
    unfit = fits ? undefined : { typed: next, name: kept };
    if (kept !== name) onrename(kept);
  }
</script>

<div class="stack value" data-path={pathText(path)}>
  <label class="caption" for={id}>Name</label>
  <input
    {id}
    class="input"
    dir="auto"
    autocomplete="off"
    aria-describedby="{id}-notes"
    aria-invalid={typed !== name || work.problemsIn(path).length > 0}
    onfocus={() => (before = name)}
    bind:value={() => typed, type}
  />
  <div id="{id}-notes">
    {#if hint}<p class="aside-text">{hint}</p>{/if}
    {#if typed !== name}
      <p class="error-text">
        {typed.trim() ? 'That name is taken.' : 'It needs a name.'}
        {#if name}For now it is still called “{name}”.{/if}
      </p>
    {/if}
    <Faults {path} />
  </div>
</div>
