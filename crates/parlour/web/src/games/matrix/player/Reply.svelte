<!-- @component What this seat is asked about one argument: to throw, to vote, or to give pros and cons. -->
<script lang="ts">
  import { written } from '../argument/draft';
  import Proposal from '../argument/Proposal.svelte';
  import { useSeat } from '../seat.svelte';
  import Die from '../../../ui/Die.svelte';
  import Do from '../widgets/Do.svelte';
  import Form from '../widgets/Form.svelte';
  import Points from './Points.svelte';

  const { argument }: { argument: string } = $props();
  const seat = useSeat();
  // svelte-ignore state_referenced_locally
  const points = seat.keep(`points ${argument}`, () => ({ pros: [] as string[], cons: [] as string[] }));
  const id = $props.id();
  let percent = $state(50);
</script>

{#if seat.asked('throw', argument)}
  <Proposal {argument} />
  <Do class="primary" action={{ type: 'throw', argument }}>
    <span class="throw"><span aria-hidden="true"><Die face={5} /></span>Throw</span>
  </Do>
{:else if seat.asked('vote', argument)}
  <Form action={{ type: 'vote', percent, argument }} submit="Vote {percent}%">
    <label for={id}><b>How likely is it?</b> <span class="small">Nobody sees your vote.</span></label>
    <input {id} type="range" min="0" max="100" step="5" aria-valuetext="{percent}%" bind:value={percent} />
    {#snippet beside()}<Do action={{ type: 'pass' }}>Abstain</Do>{/snippet}
  </Form>
{:else if seat.asked('answer', argument) && !seat.view.may.counter}
  <Form
    action={{ type: 'answer', argument, pros: written(points.value.pros), cons: written(points.value.cons) }}
    submit="Answer"
    ondone={() => points.reset()}
  >
    <Points {argument} bind:points={points.value} />
    {#snippet beside()}<Do action={{ type: 'pass' }}>Nothing to add</Do>{/snippet}
  </Form>
{/if}

<style>
  .throw,
  .throw span {
    display: flex;
    gap: 0.6em;
    align-items: center;
    justify-content: center;
    font-size: 1.1em;
  }
  input {
    width: 100%;
    height: 40px;
    margin: 0;
  }
</style>
