<!-- The present goal with how far it has got, and the stars. A tap on any of them says what it is. -->
<script lang="ts">
  import type { View } from '../../../generated/nutcracker';
  import { goalPictures } from './picture';
  import Pictures from './Pictures.svelte';
  import { isEarned, questsOf, starsOf } from './quest';
  import { voice } from './voice.svelte';

  const { view }: { view: View } = $props();
  const [{ words, pictures, done, needed }] = $derived(questsOf(view));
  /** More would not be counted by eye, and become a bar. */
  const PIPS = 10;
</script>

<div>
  {#key words}<button type="button" class="goal" aria-label={words} onclick={() => voice.say(words)}>
      <Pictures of={pictures} />
      {#if needed > PIPS}
        <span class="bar"><i class="done" style:width="{(100 * done) / needed}%"></i></span>
      {:else if needed > 1}
        <span class="pips">
          {#each { length: needed }, n (n)}<i class={{ done: n < done }}></i>{/each}
        </span>
      {/if}
    </button>{/key}
  {#each starsOf(view) as star, n (n)}
    {const earned = $derived(isEarned(view, star))}
    <button
      type="button"
      class={['star', star.progress]}
      aria-label="{earned ? 'Star earned' : 'Star'}: {star.text}"
      onclick={() => voice.say(star.text)}
    >
      <Pictures of={goalPictures(view, star)} />
      <b><Pictures of={[earned ? 'star' : 'no-star']} /></b>
    </button>
  {/each}
</div>

<style>
  div {
    --cameo: calc(var(--button) * 0.56);
    display: flex;
    flex-flow: var(--quests, row) wrap;
    justify-content: center;
    gap: 6px 4px;
  }
  button,
  button > :global(span:first-child) {
    flex-direction: var(--quests, row);
  }
  button {
    max-width: 100%;
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-width: 44px;
    min-height: 44px;
    padding: 5px;
    border-radius: 14px;
    background: #f3e3bf;
  }
  .goal {
    box-shadow: inset 0 0 0 3px #35b262;
    animation: theatre-urge 0.3s 6 alternate ease-in-out;
    padding: 7px;
  }
  .star {
    --cameo: calc(var(--button) * 0.48);
    background: #d9c49c;
  }
  .met {
    background: #ffeaa6;
  }
  .failed {
    opacity: 0.35;
  }
  b {
    --cameo: calc(var(--button) * 0.36);
    position: absolute;
    inset: auto -2px -5px auto;
    display: flex;
  }
  .pips {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
    max-width: calc(var(--button) * 1.05 + 8px);
  }
  .pips i,
  .bar {
    width: calc(var(--button) * 0.21);
    height: calc(var(--button) * 0.21);
    border: 1.5px solid var(--ink);
    border-radius: 99px;
    background: #fff;
  }
  .bar {
    display: flex;
    width: var(--button);
    max-width: 100%;
    overflow: hidden;
  }
  span i.done {
    background: #35b262;
  }
</style>
