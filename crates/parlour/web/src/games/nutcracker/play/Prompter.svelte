<!-- The one message of the moment, and the button that ends the go. -->
<script lang="ts">
  import type { Button, Warning } from '../../../generated/nutcracker';
  import Icon from '../../../ui/Icon.svelte';
  import Portrait from '../art/Portrait.svelte';
  import type { Look, Piece } from '../scene';
  import RuleLink from '../story/RuleLink.svelte';
  import type { Note } from './why';

  interface Props {
    message: Note;
    tone: 'ask' | 'wait' | 'no' | 'hint';
    speaker: Look;
    /** The card that is face up, which takes the speaker's place. */
    card: { kind: Piece['kind']; name: string } | undefined;
    warning: Warning | null;
    /** False for a spectator, in a replay and after the end. */
    playing: boolean;
    finish: Button | undefined;
    /** Whether finishing is the thing to do next. */
    urged: boolean;
    onfinish: (finish: Button) => void;
  }
  const { message, tone, speaker, card, warning, playing, finish, urged, onfinish }: Props = $props();
</script>

<div class="prompter">
  <div class="scroll {tone}">
    {#if card}
      <i role="img" aria-label="The card for {card.name} is face up"><Portrait kind={card.kind} /></i>
    {:else}
      <Portrait kind={speaker.kind} troop={speaker.troop} />
    {/if}
    <div class={{ warned: warning }}>
      <p data-testid="prompt" aria-live={tone === 'wait' ? 'off' : 'polite'}>
        {message.text}
        <RuleLink rule={message.rule} />
      </p>
      {#if warning}<p class="warning" role="alert"><Icon name="warning" />{warning.text}</p>{/if}
    </div>
  </div>
  {#if playing}
    <button
      type="button"
      class={['key finish', { gold: finish, urged }]}
      aria-disabled={!finish}
      aria-keyshortcuts="E"
      onclick={() => finish && onfinish(finish)}
    >
      {finish?.label ?? 'End turn'}
    </button>
  {/if}
</div>

<style>
  .prompter {
    z-index: 4;
    display: flex;
    align-items: flex-start;
    gap: 6px;
    height: 66px;
    padding: 5px 6px;
  }
  .scroll {
    --cameo: 32px;
    flex: 1;
    display: flex;
    align-items: center;
    gap: 5px;
    min-width: 0;
    min-height: 100%;
    padding: 2px 6px 2px 4px;
    border: 2px solid var(--gilt);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font-size: 13.5px;
    font-weight: 600;
    line-height: 1.17;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  .wait {
    background: #e6d9c3;
    font-weight: 500;
  }
  .no {
    background: #ffe4dc;
    border-color: #c4121f;
  }
  .hint {
    background: #f1e6ff;
    border-color: #9a5be0;
  }
  i {
    margin: 0 7px 0 2px;
    padding: 4px 0;
    border: 2px solid var(--ink);
    border-radius: 5px;
    background: #ffe36e;
    box-shadow:
      3px 1px #b8404c,
      6px 2px #8e1626;
    rotate: -4deg;
  }
  .warning {
    color: #a30d19;
    font-size: 0.88em;
  }
  /* A phone has room for one of the two, and the warning matters more. */
  @media (max-width: 619px) {
    .warned > :first-child {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  .warning :global(svg) {
    display: inline;
    width: 1.1em;
    height: 1.1em;
    margin-right: 0.25em;
    vertical-align: -0.15em;
  }
  .prompter .finish {
    flex: none;
    width: 66px;
    min-width: min-content;
    min-height: 100%;
    padding: 0 3px;
    font-size: 15px;
  }
  @media (min-width: 620px) and (min-height: 484px) {
    .prompter {
      gap: 12px;
      height: 76px;
      padding: 8px 14px;
    }
    .scroll {
      --cameo: 48px;
      gap: 12px;
      padding-inline: 10px;
      font-size: 18px;
    }
    i {
      --cameo: 38px;
    }
    .warned {
      font-size: 15px;
    }
    .prompter .finish {
      width: 150px;
      font-size: 19px;
    }
  }
  @media (min-width: 620px) and (max-height: 483px) {
    .prompter {
      flex-direction: column-reverse;
      justify-content: flex-end;
      align-items: stretch;
      height: auto;
    }
    .scroll {
      flex: none;
      min-height: 56px;
    }
    .prompter .finish {
      width: auto;
      min-height: 44px;
    }
  }
</style>
