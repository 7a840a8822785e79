<!-- @component The controls of a replay or of "see as": whose eyes, the place in the game, and the way back. -->
<script lang="ts">
  import type { Eyes } from '../../api/table';
  import { takeFocus } from '../../ui/focus';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { seatTitle } from '../../ui/words';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();
  const STEP_MS = 900;
  const { replay, info } = $derived(room);
  const eyes: Eyes = $derived((replay ?? room.borrowed)?.api.as ?? info?.you ?? 'public');
  const position = $derived(replay?.playback.position ?? 0);
  let playing = $state(false);

  // Each step waits for the game to finish showing the one before.
  $effect(() => {
    if (!playing || !replay || room.table?.handover === 'wait') return;
    if (position + 1 >= replay.total) return void (playing = false);
    if (position === replay.last) return;
    const timer = setTimeout(() => replay.go(position + 1), STEP_MS);
    return () => clearTimeout(timer);
  });

  function go(wanted: number): void {
    playing = false;
    replay?.go(wanted);
  }

  function play(): void {
    if (!playing && replay) replay.go(position + 1 >= replay.total ? 0 : position + 1);
    playing = !playing;
  }
</script>

<section aria-label={replay ? 'Replay' : 'Seeing as another'}>
  {#if replay}
    <div class="steps">
      <IconButton icon="back" label="Step back" aria-disabled={position === 0} onclick={() => go(position - 1)} />
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play'}
        onclick={play}
        {@attach takeFocus}
      />
      <IconButton
        icon="next"
        label="Step forward"
        aria-disabled={position === replay.last}
        onclick={() => go(position + 1)}
      />
      <input
        type="range"
        aria-label="Step"
        max={replay.last}
        value={position}
        onchange={({ currentTarget }) => go(currentTarget.valueAsNumber)}
      />
      <span data-testid="replay-place">{position + 1}/{replay.total || '…'}</span>
    </div>
  {/if}
  {#if info && room.seesAll}
    <label>
      <Icon name="eye" /><span>Seen as</span>
      <select class="input" bind:value={() => eyes, (chosen) => room.seeAs(chosen)}>
        {#each info.seats as seat, place (place)}<option value={place}>{seatTitle(seat, info.roles)}</option>{/each}
        <option value="public">Spectator</option>
      </select>
    </label>
  {/if}
  <IconButton icon="close" label="Back to the game" onclick={() => room.stopWatching()} />
</section>

<style>
  section,
  .steps,
  label {
    display: flex;
    align-items: center;
  }
  section {
    flex: none;

    background: var(--baize);
    box-shadow: inset 0 -1px var(--gilt-dark);
    color: var(--paper);
    font-size: 0.9rem;
  }
  .steps {
    flex: 1;
  }
  input {
    flex: 1;
    width: 0;
    height: var(--target);
    accent-color: var(--gilt);
  }
  .steps span {
    padding: 0 8px;
    font-variant-numeric: tabular-nums;
  }
  label {
    position: relative;
    gap: 8px;
    padding-left: 12px;
    white-space: nowrap;
  }
  select {
    max-width: 11rem;
    padding-right: 0;
    border: 0;
    background: var(--baize);
    color: var(--gilt-pale);
    font-weight: 700;
    appearance: auto;
  }
  label:first-child {
    flex: 1;
  }
  @media (max-width: 599px) {
    .steps + label {
      padding-left: 4px;
    }
    .steps + label > :global(svg),
    .steps span {
      display: none;
    }
    .steps + label span {
      position: absolute;
      clip-path: inset(50%);
    }
    .steps + label select {
      width: 5.5rem;
      padding: 0;
    }
  }
</style>
