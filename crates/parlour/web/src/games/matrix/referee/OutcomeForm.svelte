<!-- @component Where the referee writes an outcome. It starts from the fact as it stands, and new deeds become chips. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Action } from '../../../generated/matrix';
  import { fromCase } from '../argument/draft';
  import Effects from '../argument/Effects.svelte';
  import { Reader } from '../argument/reader.svelte';
  import Readings from '../argument/Readings.svelte';
  import { useSeat } from '../seat.svelte';
  import Form from '../widgets/Form.svelte';
  import TextBox from '../widgets/TextBox.svelte';

  const { number, label, ondone }: { number: number; label: string; ondone: () => void } = $props();
  const seat = useSeat();
  const standing = untrack(() => seat.view.facts.find((fact) => fact.number === number));
  let draft = $state(fromCase({ text: standing?.text ?? '' }));
  const outcome = (text: string): Extract<Action, { type: 'outcome' }> => ({
    type: 'outcome',
    argument: String(number),
    text,
  });
  const reader = new Reader(() => draft, outcome);
</script>

<Form
  action={{ ...outcome(draft.text), effects: draft.effects }}
  submit="Make it fact {number}"
  ready={reader.settled}
  {ondone}
>
  <TextBox
    {label}
    required
    rows={2}
    limit={seat.view.limits.text}
    bind:value={draft.text}
    {@attach (box) => box.focus()}
  />
  <Effects bind:effects={draft.effects} wordsOf={reader.wordsOf}>
    {#snippet below()}<Readings bind:draft {reader} />{/snippet}
  </Effects>
</Form>
