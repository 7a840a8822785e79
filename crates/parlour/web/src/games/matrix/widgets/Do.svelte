<!-- @component A button that sends an action, and says beside itself why if it is refused. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Action } from '../../../generated/matrix';
  import { Attempt } from '../seat.svelte';
  import Refused from './Refused.svelte';

  interface Props extends HTMLButtonAttributes {
    action: Action;
    ondone?: () => void;
    children: Snippet;
  }

  const { action, ondone, children, ...rest }: Props = $props();
  const attempt = new Attempt();

  async function onclick(): Promise<void> {
    const done = ondone;
    if (await attempt.send(action)) done?.();
  }
</script>

<button type="button" aria-busy={attempt.busy} {onclick} {...rest}>{@render children()}</button>
<Refused refusal={attempt.refusal} />
