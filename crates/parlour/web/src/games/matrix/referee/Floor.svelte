<!-- @component One line for an argument that the referee enters: said aloud by `player` (M24), or the world’s (M23). -->
<script lang="ts">
  import type { Action, Test, Who } from '../../../generated/matrix';
  import { toastRefusal } from '../../../ui/attempt.svelte';
  import { blankDraft, toCase } from '../argument/draft';
  import Effects from '../argument/Effects.svelte';
  import { named } from '../argument/forms';
  import { Reader } from '../argument/reader.svelte';
  import Readings from '../argument/Readings.svelte';
  import { Attempt, useSeat } from '../seat.svelte';
  import Chips from '../widgets/Chips.svelte';
  import Refused from '../widgets/Refused.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import { REFEREE, othersInPlay } from '../words';
  import Chance from './Chance.svelte';
  import { helped } from './help';
  import { isBare } from './keys';

  interface Props {
    player: Who;
    faction?: string;
    /** Whether the keyboard is for this line. */
    keys?: boolean;
  }

  const { player, faction, keys = false }: Props = $props();
  const seat = useSeat();
  const attempt = new Attempt();
  const world = $derived(player === REFEREE);
  // svelte-ignore state_referenced_locally
  const draft = seat.keep(`floor ${player}`, blankDraft);
  const reader = new Reader(
    () => draft.value,
    (text): Action => ({ type: 'hear', player, case: { text } }),
  );
  const { joint, bonus } = $derived(seat.view.procedure);
  const held = $derived(seat.view.players.find(({ id }) => id === player)?.bonuses ?? 0);
  let line: HTMLElement;
  let joining = $state(false);
  let partners: Who[] = $state([]);
  let spent = $state(0);

  async function send(test?: Test, rung?: number): Promise<void> {
    if (!(await reader.settled())) return;
    // Hearing it takes this line off the page, so all that is needed afterwards is read first.
    const [by, help] = [player, { partners: joining ? [...partners] : [], spent }];
    const plain = help.partners.length + help.spent === 0;
    const hearing = { player, faction, case: toCase(draft.value, []), ...(plain && { test, rung }) };
    if (!(await attempt.send({ type: 'hear', ...hearing }))) return;
    draft.reset();
    seat.tab = 'play';
    const made = seat.view.arguments.findLast((argument) => argument.live && argument.by === by);
    for (const action of made && !plain ? helped(made.id, by, help, test, rung) : []) {
      if (!(await toastRefusal(seat.act(action)))) return;
    }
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
  <Chance {keys} ontest={send} />
  <Refused refusal={attempt.refusal} />
  <Effects bind:effects={draft.value.effects} wordsOf={reader.wordsOf}>
    {#snippet below()}<Readings bind:draft={draft.value} {reader} />{/snippet}
    {#if !world && joint !== null}
      <button type="button" class="quiet" aria-expanded={joining} onclick={() => (joining = !joining)}>Jointly</button>
    {/if}
    <button type="button" class="quiet" onclick={() => send()}>Rule in full</button>
    {#if !world && seat.view.characters.length > 0}
      <label class="check small"><input type="checkbox" bind:checked={draft.value.secret} />Secret</label>
    {/if}
  </Effects>
  {#if joining}
    <Chips
      label="With{joint ? ` (+${joint} each)` : ''}"
      options={named(othersInPlay(seat.view, player))}
      bind:value={partners}
    />
  {/if}
  {#if bonus && held > 0}
    <div class="row" role="group" aria-label="Spend {bonus.name}">
      {#each { length: held }, n (n)}
        <label class="check chip">
          <input type="checkbox" bind:checked={() => spent > n, (on) => (spent = on ? n + 1 : n)} />
          {n === 0 ? `Spend ${bonus.name}` : 'And another'}: +{bonus.worth}
        </label>
      {/each}
    </div>
  {/if}
</div>

<style>
  div.stack {
    gap: 0.3em;
    outline: none;
  }
</style>
