<!-- @component A labelled box. It warns of the limit, but never cuts what is typed or pasted. -->
<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import { isComposing } from '../../../ui/keys';
  import { rowsFor } from '../../../ui/rows';

  interface Props extends Omit<HTMLTextareaAttributes, 'value'> {
    label: string;
    value: string;
    limit: number;
    rows?: number;
    /** Whether Enter alone sends the form. Ctrl+Enter always does. */
    brisk?: boolean;
  }

  let { label, value = $bindable(), limit, brisk = false, rows = 1, ...rest }: Props = $props();
  const id = $props.id();
  const length = $derived([...value].length);

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const sends = event.ctrlKey || event.metaKey || (brisk && !event.shiftKey);
    if (event.key !== 'Enter' || isComposing(event) || !sends) return;
    event.preventDefault();
    event.currentTarget.form?.querySelector<HTMLElement>('[type=submit]')?.click();
  }
</script>

<div class="grow">
  <label class="label" for={id}>{label}</label>
  <textarea
    {id}
    rows={rowsFor(value, rows)}
    dir="auto"
    bind:value
    {onkeydown}
    aria-invalid={length > limit}
    aria-describedby="{id}-count"
    style:--rows={rows}
    {...rest}></textarea>
  <p id="{id}-count" class={['small', { over: length > limit }]}>
    {#if length > limit * 0.9}{length} characters; the limit is {limit}.{/if}
  </p>
</div>

<style>
  label,
  textarea {
    display: block;
  }
  textarea {
    min-height: max(40px, calc(var(--rows) * 1.4em + 0.9em));
    max-height: 45dvh;
    resize: vertical;
  }
  @supports (field-sizing: content) {
    textarea {
      field-sizing: content;
    }
  }
  p.over {
    color: var(--wax);
    font-weight: 650;
  }
</style>
