<!-- @component A rule's number, which opens the rulebook there. Its target is 44 px, though it sits in a line of text. -->
<script lang="ts">
  const { rule, onopen }: { rule: string; onopen: (rule: string) => void } = $props();
</script>

<button type="button" aria-label="Read rule {rule}" onclick={() => onopen(rule)}>{rule}</button>

<style>
  button {
    position: relative;
    min-width: var(--target);
    min-height: var(--target);
    margin: -12px 0;
    padding: 0 4px;
    font-size: 0.85em;
    font-weight: 600;
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-underline-offset: 3px;
  }
</style>
