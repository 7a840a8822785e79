<!-- @component `#/learn/GAME` sets up that game's lesson and goes straight to it; `#/learn` takes the first there is. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { describe } from '../../api/lobby';
  import { games } from '../../games';
  import KeyField from '../KeyField.svelte';
  import Notice from '../Notice.svelte';
  import type { Route } from '../route';
  import { chairsFor, type Casting } from './seating';
  import { startTable } from './start';

  const { route }: { route: Route } = $props();
  let error = $state<string | null>(null);

  async function begin(): Promise<void> {
    const [wanted] = route.path;
    const lesson = [...games].find(([name, { lesson }]) => lesson && name === (wanted ?? name))?.[1].lesson;
    error = lesson ? null : 'There is no lesson for that game.';
    if (!lesson) return;
    const { scenario, settings, opponent, level } = lesson;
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
