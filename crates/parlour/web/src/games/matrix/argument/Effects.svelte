<!-- @component An editable list of effects. `children` are more buttons for the row that adds one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Effect } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Adder from './Adder.svelte';
  import Blanks from './Blanks.svelte';
  import Deed from './Deed.svelte';
  import { EFFECTS, begun } from './forms';

  interface Props {
    effects: Effect[];
    /** An effect that has words is a chip, until it is opened to be corrected. */
    wordsOf?: (effect: Effect) => string | undefined;
    /** What comes between the effects and the buttons. */
    below?: Snippet;
    children?: Snippet;
  }

  let { effects = $bindable(), wordsOf, below, children }: Props = $props();
  const seat = useSeat();
  const kinds = $derived(seat.view.may.effects.map((value) => ({ value, label: EFFECTS[value].title })));
  const opened = new SvelteSet<Effect | undefined>();

  function add(type: Effect['type']): void {
    effects.push(begun<Effect>(seat.view, type, EFFECTS[type]));
    opened.add(effects.at(-1));
  }
</script>

{#if effects.length > 0}
  <ul class="row bare" aria-label="If it succeeds">
    {#each effects as effect, index (effect)}
      {const words = $derived(opened.has(effect) ? undefined : wordsOf?.(effect))}
      {#if words}
        <Deed {words} oncorrect={() => opened.add(effect)} onremove={() => effects.splice(index, 1)} />
      {:else}
        <li class="open">
          <Blanks
            form={EFFECTS[effect.type]}
            values={effect}
            onset={(key, value) => Object.assign(effects[index] ?? {}, { [key]: value })}
            onremove={() => effects.splice(index, 1)}
          />
        </li>
      {/if}
    {/each}
  </ul>
{/if}
{@render below?.()}
<div class="row">
  <Adder noun="Effect" {kinds} onadd={add} />
  {@render children?.()}
</div>

<style>
  .open {
    flex-basis: 100%;
    min-width: 0;
  }
</style>
