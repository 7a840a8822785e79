<!-- @component Secret arguments that this seat has read, and the means to show those that it may. -->
<script lang="ts">
  import type { Who } from '../../../generated/matrix';
  import Argument from '../argument/Argument.svelte';
  import { named } from '../argument/forms';
  import { useSeat } from '../seat.svelte';
  import Chips from '../widgets/Chips.svelte';
  import Form from '../widgets/Form.svelte';
  import { namesOf } from '../words';

  const { title, numbers }: { title: string; numbers: number[] } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
  const secrets = $derived(
    view.arguments.filter(({ number, kind }) => kind === 'argument' && numbers.includes(number)),
  );
  const shownTo: Record<number, Who[]> = $state({});
</script>

{#if secrets.length > 0}
  <section class="stack" aria-label={title}>
    <h3>{title}</h3>
    {#each secrets as argument (argument.id)}
      {const secret = $derived(argument.number)}
      {const readers = $derived(view.desk?.readers.find((known) => known.secret === secret)?.players)}
      {const to = $derived(shownTo[secret] ?? [])}
      <Argument {argument}>
        {#if readers?.length && argument.veiled}<p class="small">
            Read by {namesOf(view, readers)}.
          </p>{/if}
        {#if seat.acts && view.may.reveal.includes(secret)}
          <details>
            <summary>Show it to others</summary>
            <Form
              action={{ type: 'reveal', secret, to: to.length > 0 ? to : undefined }}
              submit="Show it to {namesOf(view, to) || 'everyone'}"
            >
              <Chips
                label="Only to"
                options={named(view.players.filter(({ id }) => id !== view.me))}
                bind:value={() => to, (chosen) => (shownTo[secret] = chosen)}
              />
            </Form>
          </details>
        {/if}
      </Argument>
    {/each}
  </section>
{/if}
