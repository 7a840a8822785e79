<!-- @component One effect as a chip, which can be removed and perhaps corrected. -->
<script lang="ts">
  const { words, oncorrect, onremove }: { words: string; oncorrect?: () => void; onremove: () => void } = $props();
</script>

<li>
  {#if oncorrect}
    <button type="button" class="words" aria-label="Correct: {words}" onclick={oncorrect}>
      <span dir="auto">{words}</span><span class="pen" aria-hidden="true">✎</span>
    </button>
  {:else}
    <span class="words"><span dir="auto">{words}</span></span>
  {/if}
  <button type="button" class="cross" aria-label="Remove: {words}" onclick={onremove}>✕</button>
</li>

<style>
  li {
    display: flex;
    max-width: 100%;
    border: 1px solid #86a56f;
    border-radius: 20px;
    background: #eef2df;
    color: var(--good);
    font-size: 0.93em;
    font-weight: 650;
  }
  button {
    border: 0;
    border-radius: 20px;
    background: none;
  }
  button:hover {
    background: #dde7c4;
  }
  .words {
    display: flex;
    gap: 0.45em;
    align-items: center;
    min-width: 0;
    padding: 0.3em 0.2em 0.3em 0.85em;
    text-align: start;
  }
  [dir] {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .pen,
  .cross {
    flex: none;
    font-weight: 400;
  }
  .cross {
    width: 40px;
    padding: 0;
  }
</style>
