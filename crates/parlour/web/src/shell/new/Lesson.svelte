<!-- @component `#/learn`: sets up the guided game and goes straight to it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { describe } from '../../api/lobby';
  import { LESSON } from '../../games';
  import KeyField from '../KeyField.svelte';
  import Notice from '../Notice.svelte';
  import { chairsFor, type Casting } from './seating';
  import { startTable } from './start';

  const { scenario, settings, opponent, level } = LESSON;
  let error = $state<string | null>(null);

  async function begin(): Promise<void> {
    error = null;
    const described = await describe({ scenario });
    const roles = described.ok ? described.value.roles : [];
    const casting = roles.map((role): Casting => (role.seat === opponent ? `computer:${level}` : 'me'));
    const answer = described.ok ? await startTable({ scenario, settings }, chairsFor(roles, casting), true) : described;
    if (answer.ok) location.replace(answer.value);
    else error = answer.refusal.message;
  }

  onMount(begin);
</script>

{#if error}
  <Notice title="The lesson could not begin" text={error}>
    <KeyField />
    <button class="btn primary" onclick={begin}>Try again</button>
  </Notice>
{:else}
  <div class="wallpaper"></div>
{/if}
