<!-- Sets the scene for the guided first battle. -->
<script lang="ts">
  import type { View } from '../../../generated/nutcracker';
  import Curtain from '../scenes/Curtain.svelte';
  import { say } from '../words';

  const { view, onbegin }: { view: View; onbegin: () => void } = $props();
  const cast = (['soldiers', 'clara', 'prince', 'king', 'mice'] as const).map((kind) => {
    return { kind, pose: 'ready' as const };
  });
</script>

<Curtain title="Christmas Eve, midnight" {cast}>
  <p>
    {say(
      view.names,
      '{clara} has woken under the tree, as small as a toy. {king} and his {mice} want to carry her off to {kitchen}!',
    )}
  </p>
  <p><b>{say(view.names, 'You are the {toys}. Keep her free until dawn.')}</b></p>
  <button type="button" class="key gold" data-focus onclick={onbegin}>Raise the curtain</button>
</Curtain>
