<!-- @component What to study. Every choice has a good default, so Run can be the first tap. -->
<script lang="ts">
  import KeyField from '../../shell/KeyField.svelte';
  import HouseRules from '../../shell/new/HouseRules.svelte';
  import FormFoot from '../../ui/FormFoot.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { capitalised } from '../../ui/words';
  import { count } from '../words';
  import Compare from './Compare.svelte';
  import { Design, type Subject } from './design.svelte';

  interface Props {
    subjects: Subject[];
    design: Design;
    error: string | null;
    onrun: () => void;
    onrule: (rule: string) => void;
  }

  let { subjects, design = $bindable(), error, onrun, onrule }: Props = $props();
  const SIZES = [20, 100, 1000, 10_000, 100_000, 1_000_000];

  $effect(() => void design.plan.refresh());

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await design.check()) onrun();
  }
</script>

<form class="sheet stack" onsubmit={submit}>
  <KeyField />
  <h2 class="ruled">The experiment</h2>
  <label class="field">
    <span>Scenario</span>
    <select
      class="input"
      bind:value={() => subjects.indexOf(design.subject), (place) => (design = new Design(subjects[place]))}
    >
      {#each subjects as { source, entry }, place (place)}
        <option value={place}>{entry.about.title}{source.text ? ' (your draft)' : ''}</option>
      {/each}
    </select>
  </label>
  {#each design.sides as side (side)}
    <label class="field">
      <span>{capitalised(side)} played by</span>
      <select class="input" bind:value={design.levels[side]} disabled={design.swept === side}>
        {#each design.subject.entry.about.levels as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    </label>
  {/each}
  <Compare {design} />
  {#if design.sweepError}<p class="error-text">{design.sweepError}</p>{/if}
  <div class="pair">
    <label class="stack">
      <b>Games</b>
      <select class="input" bind:value={design.games}>
        {#each SIZES as size (size)}<option value={size}>{count(size)}</option>{/each}
      </select>
    </label>
    <label class="stack">
      <b>Seed</b>
      <input class="input" type="number" inputmode="numeric" min="0" max={2 ** 32 - 1} bind:value={design.seed} />
    </label>
  </div>
  <h2 class="ruled">House rules</h2>
  <HouseRules plan={design.plan} {onrule} />
  <FormFoot error={design.plan.error ?? design.sweepError ?? error}><Icon name="flask" />Run the study</FormFoot>
</form>

<style>
  form {
    padding: 20px 18px 6px;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
    margin-bottom: 8px;
  }
  .pair label {
    gap: 4px;
  }
  b {
    font-weight: 600;
  }
</style>
