<!-- @component One line for an argument that the referee enters: said aloud by `player` (M24), or the world’s (M23). -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Action, Test, Who } from '../../../generated/matrix';
  import { blankDraft, toCase } from '../argument/draft';
  import Effects from '../argument/Effects.svelte';
  import { Reader } from '../argument/reader.svelte';
  import Readings from '../argument/Readings.svelte';
  import { Attempt, useSeat } from '../seat.svelte';
  import Refused from '../widgets/Refused.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import { REFEREE } from '../words';
  import Chance from './Chance.svelte';
  import { isBare } from './keys';

  interface Props {
    player: Who;
    faction?: string;
    /** Whether the keyboard is for this line. */
    keys?: boolean;
    /** More buttons. */
    children?: Snippet;
  }

  const { player, faction, keys = false, children }: Props = $props();
  const seat = useSeat();
  const attempt = new Attempt();
  const world = $derived(player === REFEREE);
  // svelte-ignore state_referenced_locally
  const draft = seat.keep(`floor ${player}`, blankDraft);
  const reader = new Reader(
    () => draft.value,
    (text): Action => ({ type: 'hear', player, case: { text } }),
  );
  let line: HTMLElement;

  async function send(test?: Test): Promise<void> {
    if (!(await reader.settled())) return;
    const made = toCase(draft.value, []);
    if (!(await attempt.send({ type: 'hear', player, faction, case: made, test }))) return;
    draft.reset();
    seat.tab = 'play';
  }

  /** A letter starts the words, wherever the keyboard was. */
  function startTyping(event: KeyboardEvent): void {
    if (keys && seat.tab === 'play' && /^\p{L}$/u.test(event.key) && isBare(event))
      line.querySelector('textarea')?.focus();
  }

  /** Enter ends them, and leaves the keyboard to the rating. */
  function stopTyping(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    line.focus({ preventScroll: true });
    void reader.settled().then(() => (reader.held = false));
  }
</script>

<svelte:window onkeydown={startTyping} />

<div class="stack" tabindex="-1" bind:this={line}>
  <TextBox
    label={world ? 'What happens?' : 'A few words of it, or none'}
    limit={seat.view.limits.text}
    bind:value={draft.value.text}
    onkeydown={stopTyping}
  />
  <Effects bind:effects={draft.value.effects} wordsOf={reader.wordsOf}>
    {#snippet below()}<Readings bind:draft={draft.value} {reader} />{/snippet}
    <button type="button" class="quiet" onclick={() => send()}>Rule in full</button>
    {#if !world && seat.view.characters.length > 0}
      <label class="check small"><input type="checkbox" bind:checked={draft.value.secret} />Secret</label>
    {/if}
    {@render children?.()}
  </Effects>
  <Chance {keys} ontest={send} />
  <Refused refusal={attempt.refusal} />
</div>

<style>
  div {
    outline: none;
  }
</style>
