<!-- @component The referee says what came of a settled argument, or rewords its fact (M5). Nothing waits for this. -->
<script lang="ts">
  import type { Margin } from '../../../generated/matrix';
  import OutcomeForm from './OutcomeForm.svelte';

  interface Props {
    number: number;
    margin?: Margin | null;
    /** Whether it is offered beside the fact, and not the argument. */
    rewording?: boolean;
  }

  const { number, margin = null, rewording = false }: Props = $props();
  const PROMPTS: Record<Margin, [string, string]> = {
    yes_and: ['Yes, and…', 'It went better than hoped. What else comes of it?'],
    yes: ['', 'It happened. How?'],
    yes_but: ['Yes, but…', 'It only just happened. At what cost?'],
    no_but: ['No, but…', 'It only just failed. What is saved from it?'],
    no: ['', 'It failed. Why?'],
    no_and: ['No, and…', 'It failed badly. What else goes wrong?'],
  };
  const [cue, question] = $derived(margin ? PROMPTS[margin] : ['', '']);
  let open = $state(false);
</script>

<span>
  <button
    type="button"
    class="quiet"
    aria-expanded={open}
    aria-label={rewording ? `Reword fact ${number}` : undefined}
    onclick={() => (open = !open)}
  >
    {rewording ? 'Reword' : 'Say what happened'}
  </button>
  {#if cue}<span class="small">The margin suggests <b>{cue}</b></span>{/if}
</span>
{#if open}<OutcomeForm {number} label={question || 'What happened?'} ondone={() => (open = false)} />{/if}
