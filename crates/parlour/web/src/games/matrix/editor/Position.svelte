<!-- @component Where a place lies on the writer's own map, for those who cannot tap it there. -->
<script lang="ts">
  import Faults from '../../../editor/fields/Faults.svelte';
  import Field from '../../../editor/fields/Field.svelte';
  import type { Path } from '../../../editor/path';
  import { theWork } from '../../../editor/work.svelte';

  const { path }: { path: Path } = $props();
  const work = theWork();
  let last: unknown[] = [50, 50];

  function set(axis: number, value: unknown): void {
    // An emptied field is usually about to be filled again, so the other keeps its number.
    last = [...((work.get(path) as unknown[] | undefined) ?? last)];
    last[axis] = value ?? 50;
    work.set(path, value === undefined ? undefined : last);
  }
</script>

<div class="abreast">
  {#each ['Across', 'Down'] as way, axis (way)}
    <Field path={[...path, axis]} label="{way} the map, 0 to 100" kind="number" onset={(value) => set(axis, value)} />
  {/each}
</div>
<Faults {path} only />
