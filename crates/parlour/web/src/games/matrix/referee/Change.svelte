<!-- @component The referee changes anything on the table (M11). -->
<script lang="ts">
  import type { Edit, Effect, Who } from '../../../generated/matrix';
  import Adder from '../argument/Adder.svelte';
  import Blanks from '../argument/Blanks.svelte';
  import { EDITS, EFFECTS, applies, begun } from '../argument/forms';
  import { useSeat } from '../seat.svelte';
  import Form from '../widgets/Form.svelte';
  import Audience from './Audience.svelte';

  const seat = useSeat();
  const kept = seat.keep('change', () => ({ edits: [] as Edit[], to: undefined as Who[] | undefined }));
  const { edits, to } = $derived(kept.value);
  const ADDITIONS: Effect['type'][] = ['add_character', 'add_place', 'add_treasure', 'crime', 'evidence'];
  const kinds = $derived([
    ...Object.entries(EDITS)
      .filter(([, form]) => applies(seat.view, form))
      .map(([type, form]) => ({
        label: form.title,
        value: (): Edit => begun<Edit>(seat.view, type as Edit['type'], form),
      })),
    ...ADDITIONS.filter((type) => applies(seat.view, EFFECTS[type])).map((type) => ({
      label: EFFECTS[type].title,
      value: (): Edit => ({ type: 'effect', effect: begun<Effect>(seat.view, type, EFFECTS[type]) }),
    })),
  ]);
</script>

<Form
  action={{ type: 'change', edits, to }}
  submit="Make the change"
  disabled={edits.length === 0}
  ondone={() => kept.reset()}
>
  {#each edits as edit, index (edit)}
    {const values = $derived(edit.type === 'effect' ? edit.effect : edit)}
    <Blanks
      form={edit.type === 'effect' ? EFFECTS[edit.effect.type] : EDITS[edit.type as keyof typeof EDITS]}
      {values}
      onset={(key, value) => Object.assign(values, { [key]: value })}
      onremove={() => edits.splice(index, 1)}
    />
  {/each}
  <div class="row"><Adder noun="Change" {kinds} onadd={(make) => edits.push(make())} /></div>
  <Audience bind:to={kept.value.to} />
</Form>
