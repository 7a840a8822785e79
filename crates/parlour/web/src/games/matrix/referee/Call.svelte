<!-- @component The referee calls for a throw: an extra argument for a player, already rated (M13). -->
<script lang="ts">
  import type { Rating, Who } from '../../../generated/matrix';
  import CaseFields from '../argument/CaseFields.svelte';
  import { blankDraft, toCase } from '../argument/draft';
  import { named } from '../argument/forms';
  import { Attempt, useSeat } from '../seat.svelte';
  import Refused from '../widgets/Refused.svelte';
  import Select from '../widgets/Select.svelte';
  import Ratings from './Ratings.svelte';

  const seat = useSeat();
  const attempt = new Attempt();
  const draft = seat.keep('call', blankDraft);
  let player: Who | undefined = $state();
  let form: HTMLFormElement | undefined = $state();

  async function call(rating: Rating): Promise<void> {
    if (!form?.reportValidity() || player === undefined) return;
    if (!(await attempt.send({ type: 'call', player, case: toCase(draft.value, []), rating }))) return;
    draft.reset();
    seat.tab = 'play';
  }
</script>

<form class="stack" bind:this={form} onsubmit={(event) => event.preventDefault()}>
  <Select label="Who throws" options={named(seat.view.players)} bind:value={player} />
  <CaseFields bind:draft={draft.value} label="What is at stake" />
  <label class="check"><input type="checkbox" bind:checked={draft.value.secret} />In secret</label>
  <Ratings named onrate={call} />
  <Refused refusal={attempt.refusal} />
</form>
