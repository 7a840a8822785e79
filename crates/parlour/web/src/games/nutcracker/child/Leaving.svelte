<!-- Behind the door button. The biggest thing is the way back to the game, and giving up asks once more. -->
<script lang="ts">
  import Switches from '../show/Switches.svelte';
  import PictureButton from './PictureButton.svelte';
  import Pictures from './Pictures.svelte';
  import { pointing } from './pointing.svelte';
  import { voice } from './voice.svelte';

  interface Props {
    /** Whether the way out leads to the story's map, or else to the home page. */
    toMap: boolean;
    onleave: () => void;
    onresign: (() => void) | undefined;
    onclose: () => void;
  }
  const { toMap, onleave, onresign, onclose }: Props = $props();
  let givingUp = $state(false);
  const question = $derived(givingUp ? 'Play on, or wave the white flag and give up?' : 'Play on, or stop for now?');

  $effect(() => voice.say(question));
</script>

<dialog aria-label={question} {onclose} {@attach (dialog) => dialog.showModal()}>
  {#if givingUp}<Pictures of={['surrender', 'worried']} />{/if}
  <p>{question}</p>
  <div class="big"><PictureButton label="Play on" of={['play']} tone="go" onpress={onclose} /></div>
  {#if givingUp && onresign}
    <!-- It is not where the first flag was, so two quick taps cannot give up. -->
    <div class="aside"><PictureButton label="Yes, give up" of={['surrender']} onpress={onresign} /></div>
  {:else}
    <div>
      <PictureButton label="Stop for now. The game is kept" of={[toMap ? 'map' : 'door']} onpress={onleave} />
      {#if onresign}<PictureButton label="Give up" of={['surrender']} onpress={() => (givingUp = true)} />{/if}
    </div>
    <div>
      <Switches />
      <button type="button" role="switch" class="key" aria-checked={pointing.always} onclick={() => pointing.toggle()}>
        <Pictures of={[pointing.always ? 'hand' : 'never']} />The hand shows every step
      </button>
    </div>
  {/if}
</dialog>

<style>
  dialog {
    --button: 60px;
    --cameo: 64px;
    --switch: 24px;
    display: grid;
    justify-items: center;
    gap: min(14px, 2.4dvh);
    width: min(92vw, 380px);
    padding: min(18px, 2.8dvh) 18px;
    border: 4px solid var(--gilt);
    border-radius: 28px;
    background: var(--paper);
    color: var(--ink);
  }
  dialog::backdrop {
    background: #140707b8;
  }
  p {
    font-size: 20px;
    font-weight: 700;
    text-align: center;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 14px;
  }
  .big {
    --button: min(104px, 18dvh);
  }
  div:has(> .key) {
    --cameo: 26px;
    gap: 4px;
    width: 100%;
  }
  div > .key {
    flex: 1;
    font-size: 13px;
  }
  .aside {
    justify-self: start;
  }
</style>
