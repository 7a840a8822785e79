<!-- @component The links that have a kind: roads, railways, sea lanes. -->
<script lang="ts">
  import Faults from '../../../editor/fields/Faults.svelte';
  import Field from '../../../editor/fields/Field.svelte';
  import { theWork } from '../../../editor/work.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { MatrixDraft } from '../draft';
  import { STROKES } from '../map/field/ground';
  import { namesIn } from './lists';

  const { draft }: { draft: MatrixDraft } = $props();
  const work = theWork();
  const places = $derived(namesIn(draft, 'places'));
  const add = (): void => work.set(['links', draft.links?.length ?? 0], { between: places.slice(0, 2), kind: 'road' });
</script>

{#each draft.links ?? [], n (n)}
  <div class="abreast" role="group" aria-label="Link {n + 1}" data-path="links[{n}]">
    {#each ['From', 'To'] as label, end (label)}
      {const path = $derived(['links', n, 'between', end])}
      <Field {path} {label} kind="one" options={places} onset={(place) => place && work.set(path, place)} />
    {/each}
    <Field path={['links', n, 'kind']} label="By" kind="one" empty="road" options={Object.keys(STROKES)} />
    <button class="btn quiet" aria-label="Remove link {n + 1}" onclick={() => work.set(['links', n], undefined)}>
      <Icon name="close" />Remove
    </button>
  </div>
  <Faults path={['links', n, 'between']} only />
{/each}
{#if places.length > 1}
  <div><button class="btn" onclick={add}><Icon name="plus" />Add a road, railway or sea lane</button></div>
{/if}

<style>
  .abreast > .btn {
    align-self: end;
  }
</style>
