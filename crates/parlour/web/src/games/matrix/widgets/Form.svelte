<!-- @component Fields and a button that sends their action. A refusal leaves the fields as they were. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Action } from '../../../generated/matrix';
  import { Attempt } from '../seat.svelte';
  import Refused from './Refused.svelte';

  interface Props {
    action: Action;
    /** The button's words. */
    submit: string;
    disabled?: boolean;
    /** Asked before sending, which it may hold back. */
    ready?: () => Promise<boolean>;
    ondone?: () => void;
    children: Snippet;
    /** Other buttons. */
    beside?: Snippet;
  }

  const { action, submit, disabled = false, ready, ondone, children, beside }: Props = $props();
  const attempt = new Attempt();
  let refused = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const done = ondone;
    if (ready && !(await ready())) return;
    refused = JSON.stringify(action);
    if (!disabled && (await attempt.send(action))) done?.();
  }
</script>

<form class="stack" {onsubmit}>
  {@render children()}
  <Refused refusal={attempt.refusal && refused === JSON.stringify(action) ? attempt.refusal : null} />
  <div class="row">
    <button type="submit" class="primary" aria-busy={attempt.busy} {disabled}>{submit}</button>
    {@render beside?.()}
  </div>
</form>
