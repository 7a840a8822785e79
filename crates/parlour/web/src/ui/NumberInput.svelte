<!-- @component A number, given at each keystroke. What is not yet one, such as a lone minus, stays as it was typed. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'type'> {
    value: unknown;
    onset: (value: number | undefined) => void;
  }

  const { value, onset, ...rest }: Props = $props();
  // Svelte rewrites the box unless it reads back exactly what it gave, which for no number is null.
  const shown = (): number | null => (typeof value === 'number' ? value : null);

  /** What never became a number was never kept, and must not look as if it were. */
  function onblur({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.validity.badInput) input.value = '';
  }

  /** The box would drop a typeset minus or a dash, and keep the digits. */
  function onbeforeinput(event: InputEvent): void {
    const plain = event.data?.replace(/[\u2010-\u2015\u2212\uff0d]/g, '-');
    if (plain === undefined || plain === event.data) return;
    event.preventDefault();
    // A number box has no selection to write to, and this alone types at its caret.
    document.execCommand('insertText', false, plain);
  }
</script>

<input {...rest} type="number" {onblur} {onbeforeinput} bind:value={shown, (next) => onset(next ?? undefined)} />
