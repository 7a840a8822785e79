<script lang="ts">
  import type { Door } from '../../generated/server';

  const { door, onchoose }: { door: Door; onchoose: (door: Door) => void } = $props();
</script>

<label class="field">
  <span>The code lets in</span>
  <select class="input" bind:value={() => door, onchoose}>
    <option value="open">Anyone who has it</option>
    <option value="knock">Those whom I admit</option>
    <option value="shut">Nobody new</option>
  </select>
</label>
