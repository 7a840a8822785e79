<!-- A big round button that needs no reading. `label` is for grown-ups and screen readers; `name` is for the pointing hand. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Picture } from './picture';
  import Pictures from './Pictures.svelte';

  interface Props extends HTMLButtonAttributes {
    label: string;
    of: Picture[];
    /** `go` is the way forward. */
    tone?: 'go' | 'main' | 'plain';
    /** It keeps its place, but does nothing. */
    asleep?: boolean;
    onpress: () => void;
  }
  const { label, of, tone = 'plain', asleep = false, onpress, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={tone}
  aria-label={label}
  title={label}
  aria-disabled={asleep}
  onclick={() => asleep || onpress()}
  {...rest}
>
  <Pictures {of} />
</button>

<style>
  button {
    --cameo: calc(var(--button, 52px) * 0.68);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    min-width: var(--button, 52px);
    height: var(--button, 52px);
    padding: 0 calc(var(--button, 52px) * 0.08);
    border: 3px solid #2a1820;
    border-radius: 999px;
    background: #fff6df;
    box-shadow:
      inset 0 -4px #0002,
      0 3px 0 #0005;
    -webkit-tap-highlight-color: transparent;
  }
  .go,
  .main {
    min-width: calc(var(--button, 52px) * 1.55);
  }
  .go {
    background: #35b262;
  }
  .main {
    background: #7dbbf0;
  }
  button:active {
    translate: 0 2px;
  }
  button[aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  button[aria-pressed='false'] {
    background: #b8a998;
  }
  button[aria-pressed='true'] {
    background: #ffe36e;
  }
</style>
