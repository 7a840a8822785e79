<!-- @component One character's free move (M3): a tap for each place within reach. -->
<script lang="ts">
  import type { Manner, MoveOffer } from '../../../generated/matrix';
  import { named } from '../argument/forms';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Form from '../widgets/Form.svelte';
  import Select from '../widgets/Select.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import { cardName, mention } from '../words';

  const { offer, ondone }: { offer: MoveOffer; ondone?: () => void } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
  const { character } = $derived(offer);
  const manner = $derived(offer.manner ?? undefined);
  const MANNERS: Record<Manner, string> = {
    unseen: 'Unseen',
    stand_in: 'The stand-in',
    openly: 'Openly, ending the pretence',
  };

  let detailed = $state(false);
  let to: string | undefined = $state();
  let near: string | undefined = $state();
  let spot = $state('');
  let plea = $state('');
  let barred: string | undefined = $state();
  const company = $derived(view.characters.filter(({ id, place }) => id !== character && place === (to ?? offer.from)));
  const pending = $derived(view.dossier?.leave.filter((request) => request.character === character) ?? []);
</script>

<div class="stack" role="group" aria-label="Move {cardName(view, character)}{manner ? `: ${MANNERS[manner]}` : ''}">
  <div class="row">
    {#if manner}<span class="tag secret">{MANNERS[manner]}</span>{/if}
    {#each offer.to as place (place)}
      <Do action={{ type: 'move', character, to: place, manner }} {ondone}>To {mention(view, place)}</Do>
    {/each}
    {#each offer.needs_leave as place (place)}
      <button
        type="button"
        class="barred"
        aria-expanded={barred === place}
        onclick={() => (barred = barred === place ? undefined : place)}
      >
        {cardName(view, place)}: barred
      </button>
    {/each}
    <button type="button" class="quiet" aria-expanded={detailed} onclick={() => (detailed = !detailed)}>
      Near someone…
    </button>
  </div>
  {#each pending as { place } (place)}<p class="small">You have asked leave to enter {mention(view, place)}.</p>{/each}
  {#if barred && offer.needs_leave.includes(barred)}
    <Form
      action={{ type: 'ask_leave', character, place: barred, text: plea || undefined }}
      submit="Ask the referee’s leave"
      ondone={() => (barred = undefined)}
    >
      <p class="warning">
        {cardName(view, barred)} admits only the right sort, and {mention(view, character)} is turned away.
      </p>
      <TextBox label="Your excuse (optional)" brisk limit={view.limits.line} bind:value={plea} />
    </Form>
  {/if}
  {#if detailed}
    <Form
      action={{
        type: 'move',
        character,
        manner,
        to,
        near: company.find(({ id }) => id === near)?.id,
        spot: spot || undefined,
      }}
      submit="Move"
      {ondone}
    >
      <div class="row">
        <Select
          label="Place"
          empty="Stay here"
          options={named(view.places.filter(({ id }) => offer.to.includes(id)))}
          bind:value={to}
        />
        <Select label="Near" empty="Nobody" options={named(company)} bind:value={near} />
      </div>
      <TextBox
        label="Where exactly"
        placeholder="by the card tables"
        brisk
        limit={view.limits.name}
        bind:value={spot}
      />
    </Form>
  {/if}
</div>

<style>
  .barred {
    border-style: dashed;
    color: var(--faded);
  }
</style>
