<!-- @component The referee's marks for the debrief (M32). -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Form from '../widgets/Form.svelte';
  import Select from '../widgets/Select.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import { nameOf, titleOf, turnName } from '../words';

  const seat = useSeat();
  const { view } = $derived(seat);
  const text = seat.keep('mark', () => '');
  let argument: string | undefined = $state();
  const options = $derived(
    view.arguments
      .filter(({ content }) => !content?.riders.given)
      .map((it) => ({ value: it.id, label: `${titleOf(it)}, by ${nameOf(view, it.by)}` }))
      .reverse(),
  );

  function clear(): void {
    text.reset();
    argument = undefined;
  }
</script>

<details class="panel">
  <summary>Mark a moment for the debrief</summary>
  <Form action={{ type: 'mark', argument, text: text.value }} submit="Mark it" ondone={clear}>
    <p class="small">Nobody else sees a mark until the curtain, when it becomes a turning point.</p>
    {#each view.debrief.moments as moment (moment.number)}
      <div class="row">
        <span class="grow typed">
          <b>{options.find(({ value }) => value === moment.argument)?.label ?? turnName(view, moment.turn)}</b>
          {moment.text}
        </span>
        <Do class="quiet" action={{ type: 'unmark', moment: moment.number }}>Unmark</Do>
      </div>
    {/each}
    <Select label="The moment" empty="Now" {options} bind:value={argument} />
    <TextBox label="Why it matters" brisk limit={view.limits.line} bind:value={text.value} />
  </Form>
</details>
