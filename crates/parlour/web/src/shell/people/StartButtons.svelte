<!-- @component Ends the gathering. It stays in sight however long the list of people grows. -->
<script lang="ts">
  import { listScenarios } from '../../api/lobby';
  import type { TableInfo } from '../../generated/core';
  import { Attempt } from '../../ui/attempt.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { listed, midSentence } from '../../ui/words';
  import type { Manager } from '../table/room.svelte';
  import { membersAt, teamsOf, type TeamList } from './teams';

  const { manager, info }: { manager: Manager; info: TableInfo } = $props();
  const attempt = new Attempt();
  /** The start that waits for the host's word on the teams that have nobody. */
  let doubt = $state.raw<{ dealing: boolean; empty: TeamList[] }>();

  /** Nobody who asked to be dealt a team is left without one. */
  async function start(dealing: boolean): Promise<void> {
    if (attempt.busy) return;
    const people = membersAt(manager.people, null).length ? await attempt.run(manager.api.deal()) : manager.people;
    if (!people) return;
    const empty = teamsOf(people, info).filter(({ members, linked }) => !members.length && !linked);
    if (empty.length) doubt = { dealing, empty };
    else await finish(dealing, []);
  }

  async function finish(dealing: boolean, handed: TeamList[]): Promise<void> {
    doubt = undefined;
    const scenarios = handed.length ? await attempt.run(listScenarios()) : [];
    const level = scenarios?.find(({ game }) => game === info.game)?.about.levels[0]?.value ?? '';
    if (dealing && !(await attempt.run(manager.api.dealParts()))) return;
    for (const { seat } of handed) if (!(await attempt.run(manager.api.table.handToComputer(seat, level)))) return;
    await attempt.run(manager.api.setControls({ gathering: false }));
  }
</script>

<footer class="buttons">
  {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
  {#if manager.people.dealable}
    <button class="btn primary" onclick={() => start(true)}>Deal characters and start</button>
    <button class="btn" onclick={() => start(false)}>Start, and let teams pick</button>
  {:else}
    <button class="btn primary" onclick={() => start(false)}>Start the game</button>
  {/if}
</footer>

{#if doubt}
  {const { dealing, empty } = $derived(doubt)}
  <Dialog title="Start with empty seats?" onclose={() => (doubt = undefined)}>
    <div class="buttons">
      <p>Nobody plays {listed(empty.map(({ title }) => midSentence(title)))}, and the game would wait for them.</p>
      <button class="btn primary" onclick={() => finish(dealing, empty)}>Let the computer play them</button>
      <button class="btn" onclick={() => finish(dealing, [])}>Keep them for latecomers</button>
    </div>
  </Dialog>
{/if}

<style>
  footer {
    position: sticky;
    bottom: 0;
    padding: 8px 0;
    background: var(--paper);
  }
  p {
    flex-basis: 100%;
    margin: 0 0 4px;
  }
</style>
