<!-- @component One deal: where it stands, the reasons that this seat may read, and what it may do about it (M18). -->
<script lang="ts">
  import type { DealState, DealView, Stance } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Name from '../widgets/Name.svelte';
  import { nameOf } from '../words';
  import { DEAL_STATES, MOTIVES, waitsFor } from './deals';

  const { deal }: { deal: DealView } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
  const other = $derived(deal.from === view.me ? deal.to : deal.from);
  const waits = $derived(seat.acts && waitsFor(deal, view.me));
  const TINTS: Partial<Record<DealState, string>> = { standing: 'good', kept: 'good', broken: 'bad' };
  const ANSWERS: [Stance, string][] = [
    ['accept', 'Accept'],
    ['refuse', 'Refuse'],
  ];
</script>

<div class={['panel stack hushed', { asked: waits }]} role="group" aria-label="A deal with {nameOf(view, other)}">
  <div class="row">
    <p class="grow">{deal.text}</p>
    <span class={['tag', TINTS[deal.state]]}>{DEAL_STATES[deal.state]}</span>
  </div>
  {#each deal.motives as { by, stance, text }, index (index)}
    <p class="small"><Name who={by} />, {MOTIVES[stance]}: <q class="typed">{text}</q></p>
  {/each}
  {#if waits && deal.state === 'offered'}
    <div class="row">
      {#each ANSWERS as [stance, label] (stance)}
        <Do
          class={{ primary: stance === 'accept' }}
          action={{ type: 'parley', with: other, terms: deal.terms, stance }}
        >
          {label}
        </Do>
      {/each}
    </div>
  {:else if waits}
    <div class="row">
      {#each view.may.reveal as secret (secret)}
        <Do action={{ type: 'reveal', secret, to: [other] }}>Show secret {secret}</Do>
      {:else}
        <p class="small">You have no secret to show yet.</p>
      {/each}
    </div>
  {/if}
</div>

<style>
  div.panel {
    gap: 0.35em;
  }
</style>
