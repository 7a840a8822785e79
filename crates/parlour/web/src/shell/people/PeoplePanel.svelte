<!-- @component Who is here and where they sit, with the host's controls. -->
<script lang="ts">
  import { games } from '../../games';
  import { Attempt } from '../../ui/attempt.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { PanelProps } from '../table/panels/panel';
  import Controls from './Controls.svelte';
  import DoorCard from './DoorCard.svelte';
  import Roster from './Roster.svelte';

  const { room, info, onclose }: PanelProps = $props();
  const manager = $derived(room.over ? null : room.managing);
  const attempt = new Attempt();
</script>

<Dialog title="People and teams" wide={!!room.manager} {onclose}>
  <div class="stack">
    {#if manager && !manager.people.controls.gathering}
      {const { paused } = $derived(manager.people.controls)}
      <button class="btn" onclick={() => attempt.run(manager.api.setControls({ paused: !paused }))}>
        <Icon name={paused ? 'play' : 'pause'} />{paused ? 'Play on' : 'Pause the table'}
      </button>
      {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
    {/if}
    <Roster {room} {info} />
    {#if manager}
      <h3 class="ruled">The door</h3>
      <DoorCard {manager} />
      <Controls {manager} wordy={!!games.get(info.game)?.wordy} />
    {/if}
  </div>
</Dialog>
