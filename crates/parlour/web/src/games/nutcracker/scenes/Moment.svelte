<!-- A turn of the story, acted out: a capture, an escape, a fall, a mending, a shoe, a cannon lost or won, or the end. -->
<script lang="ts">
  import type { View } from '../../../generated/nutcracker';
  import Icon from '../../../ui/Icon.svelte';
  import BigDie from '../art/BigDie.svelte';
  import PictureButton from '../child/PictureButton.svelte';
  import { viewer } from '../child/viewer.svelte';
  import type { Cue } from '../show/cues';
  import { headline, type Moment } from '../show/moments';
  import { say } from '../words';
  import Backcloth from './Backcloth.svelte';
  import { marksOf } from './blocking';
  import Player from './Player.svelte';
  import StageProps from './StageProps.svelte';
  import Tableau from './Tableau.svelte';

  const { view, cue, moment, ongo }: { view: View; cue: Cue; moment: Moment; ongo?: () => void } = $props();
  const { detail, entries, beat = 'landed' } = $derived(cue);
  const label = $derived(beat === 'poised' ? 'Roll the die' : 'Go on');
  const marks = $derived(marksOf(view, moment, detail, beat === 'landed'));
</script>

<Tableau title={say(view.names, headline(moment, detail, beat === 'landed'))} rule={entries[0]?.rule}>
  {#snippet backcloth()}
    <Backcloth {moment} backdrop={view.script.backdrop} hasDoor={view.board.doors.length > 0} />
  {/snippet}
  {#snippet actors()}
    {#each marks as mark (`${mark.id} ${mark.pose}`)}<Player {...mark} />{/each}
    <StageProps {moment} {detail} {beat} clara={marks.some(({ kind }) => kind === 'clara')} />
  {/snippet}

  <div>
    {#if detail?.type === 'shoe'}<BigDie face={detail.face} {beat} />{/if}
    {#if ongo && viewer.child}
      <PictureButton
        {label}
        of={[beat === 'poised' ? 'dice' : 'play']}
        tone="go"
        data-focus
        data-point={beat === 'rolling' ? undefined : ''}
        onpress={ongo}
      />
    {:else if ongo}
      <button type="button" class="key gold" data-focus onclick={ongo}>
        <Icon name={beat === 'poised' ? 'die' : 'play'} />{label}
      </button>
    {/if}
  </div>
</Tableau>

<style>
  div {
    --die: clamp(56px, 10dvh, 76px);
    --button: var(--die);
    display: flex;
    justify-content: center;
    gap: 14px;
  }
  div button.key {
    flex: 0 1 220px;
    min-height: 56px;
    font-size: 20px;
  }
  div button.key > :global(svg[viewBox]) {
    width: 32px;
    height: 32px;
  }
</style>
