<!-- @component A player's unfinished projects, each of which their next argument can carry on (M21). -->
<script lang="ts">
  import type { ArgumentView, Content } from '../../../generated/matrix';
  import { effectsOf } from '../argument/draft';
  import { useSeat } from '../seat.svelte';

  const seat = useSeat();
  const { view } = $derived(seat);
  const open = $derived(
    view.may.argue && !seat.occasion
      ? view.arguments.filter(({ by, content }) => by === view.me && content?.riders.project?.open)
      : [],
  );

  function carryOn({ number, secret }: ArgumentView, content: Content): void {
    const { text = '' } = seat.draft ?? {};
    seat.compose({ whole: { text, secret, cites: [number], effects: effectsOf(content) } });
  }
</script>

{#each open.filter(({ number }) => !seat.draft?.cites.includes(number)) as argument (argument.id)}
  {const { content } = $derived(argument)}
  {#if content?.riders.project}
    {const { stage, stages } = $derived(content.riders.project)}
    <section class={['panel stack', { hushed: argument.secret }]} aria-label="Your project">
      <p class="typed"><b>Your project, {stage} of {stages} done:</b> {content.text}</p>
      <div><button type="button" onclick={() => carryOn(argument, content)}>Carry the project on</button></div>
    </section>
  {/if}
{/each}
