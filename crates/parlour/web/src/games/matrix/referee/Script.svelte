<!-- @component The scenario’s notes for the referee, and its injects (M23). -->
<script lang="ts">
  import type { Desk } from '../../../generated/matrix';
  import { joined } from '../../../ui/words';
  import Do from '../widgets/Do.svelte';
  import Prose from '../widgets/Prose.svelte';

  const { desk }: { desk: Desk } = $props();
  const { notes, injects } = $derived(desk.running);
  const waiting = $derived(injects.filter(({ released }) => !released));
</script>

{#if waiting.length > 0}
  <details class="panel hushed">
    <summary>Injects to come ({waiting.length})</summary>
    <ul class="bare stack">
      {#each waiting as { number, name, text, to, trigger, effects } (number)}
        <li>
          <div class="row">
            <p class="grow"><b class="typed">{name}</b> <span class="tag">{trigger}</span></p>
            <Do disabled={!desk.in_play} aria-label="Release {name}" action={{ type: 'release', inject: number }}>
              Release
            </Do>
          </div>
          <Prose {text} />
          <p class="small">{[to.length > 0 && `For ${joined(to)} only`, ...effects].filter(Boolean).join(' · ')}</p>
        </li>
      {/each}
    </ul>
  </details>
{/if}
{#if notes}
  <details class="panel hushed">
    <summary>The referee’s notes</summary>
    <Prose text={notes} />
  </details>
{/if}
