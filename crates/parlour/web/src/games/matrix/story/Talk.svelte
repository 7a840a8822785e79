<!-- @component Talk to the table or to some of it, as oneself or as a character. The referee also narrates and whispers here. -->
<script lang="ts">
  import type { Action, Who } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Chips from '../widgets/Chips.svelte';
  import Do from '../widgets/Do.svelte';
  import Form from '../widgets/Form.svelte';
  import Select from '../widgets/Select.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import { cardName, nameOf, namesOf, REFEREE } from '../words';
  import { OFFERS } from './deals';

  const seat = useSeat();
  const { view } = $derived(seat);
  /** No card's id has a space in it. */
  const NARRATOR = 'the narrator';
  const kept = seat.keep('talk', () => ({ text: '', to: [] as Who[], voice: seat.view.desk ? NARRATOR : '' }));
  const { text, to } = $derived(kept.value);
  const voices = $derived([
    ...(view.desk && !view.ending ? [{ value: NARRATOR, label: 'The narrator' }] : []),
    ...view.may.speak_as.map((value) => ({ value, label: cardName(view, value) })),
  ]);
  const voice = $derived(voices.find(({ value }) => value === kept.value.voice)?.value);
  const hearers = $derived(
    view.may.talk_to.filter((who) => who !== view.me).map((value) => ({ value, label: nameOf(view, value) })),
  );
  const dealing = $derived(seat.acts && view.dossier !== null && view.phase !== 'picking' && view.phase !== 'verdict');
  const partner = $derived(to.length === 1 && to[0] !== REFEREE ? to[0] : null);
  const aside = $derived(to.length > 0);

  const [action, verb] = $derived.by((): [Action, string] => {
    if (voice !== NARRATOR) return [{ type: 'say', text, to: aside ? to : undefined, character: voice }, 'Say'];
    return aside ? [{ type: 'whisper', to, text }, 'Whisper'] : [{ type: 'narrate', text }, 'Narrate'];
  });
</script>

<section class={['panel', { hushed: aside }]} aria-label="Talk">
  <Form {action} submit={verb} ondone={() => (kept.value.text = '')}>
    <TextBox
      label="To {aside ? namesOf(view, to) : 'the table'}"
      required
      brisk
      rows={2}
      limit={view.limits.text}
      bind:value={kept.value.text}
    />
    <Chips label="Only to" options={hearers} bind:value={kept.value.to} />
    {#if aside && view.me !== REFEREE && view.may.talk_to.includes(REFEREE) && !to.includes(REFEREE)}<p class="small">
        The referee hears everything.
      </p>{/if}
    {#if aside && !view.ending && seat.table.controls}
      <p class="small">
        {seat.table.controls.private_talk === 'kept'
          ? 'Private talk stays private after the game.'
          : 'When the game ends, everyone can read private talk in the replay and the report.'}
      </p>
    {/if}
    {#if dealing && partner !== null}
      <div class="row" role="group" aria-label="Deals with {nameOf(view, partner)}">
        {#each OFFERS as [terms, label] (terms)}
          <Do
            action={{ type: 'parley', with: partner, terms, stance: 'offer', text: text.trim() || undefined }}
            ondone={() => (kept.value.text = '')}
          >
            {label}
          </Do>
        {/each}
      </div>
    {:else if dealing && view.phase !== 'scene'}
      <p class="small">Choose one player to offer an alliance, trade a secret, or ask them to stand aside.</p>
    {/if}
    {#snippet beside()}
      {#if voices.length > 0}
        <div class="voice grow">
          <Select
            label="As"
            empty="Myself"
            options={voices}
            bind:value={() => voice, (chosen) => (kept.value.voice = chosen ?? '')}
          />
        </div>
      {/if}
    {/snippet}
  </Form>
</section>

<style>
  .voice > :global(div) {
    display: flex;
    gap: 0.4em;
    align-items: center;
    margin-left: 0.5em;
  }
  .voice :global(label) {
    flex: none;
  }
</style>
