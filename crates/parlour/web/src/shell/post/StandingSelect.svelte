<!-- @component Chooses what is done for a seat that misses a deadline. -->
<script lang="ts">
  import type { StandingAction } from '../../generated/server';

  interface Props {
    label: string;
    note: string;
    standing: StandingAction;
    disabled?: boolean;
    onchoose: (standing: StandingAction) => void;
  }
  const { label, note, standing, disabled = false, onchoose }: Props = $props();
</script>

<label class="field">
  <span>{label} <small>{note}</small></span>
  <select class="input" {disabled} bind:value={() => standing, onchoose}>
    <option value="pass">Pass</option>
    <option value="computer">The computer plays</option>
  </select>
</label>
