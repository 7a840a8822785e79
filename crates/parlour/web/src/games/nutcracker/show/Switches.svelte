<!-- How the battle is heard and shown: music, effects, voice, pace and the close view. -->
<script lang="ts">
  import Icon, { type IconName } from '../../../ui/Icon.svelte';
  import { voice } from '../child/voice.svelte';
  import { showing, type Pace } from './pace.svelte';
  import { orchestra } from './sound.svelte';

  const PACES: Record<Pace, [IconName, string]> = {
    tap: ['die', 'I roll'],
    watch: ['play', 'Steady'],
    fast: ['skip', 'Fast'],
  };
  const [icon, pace] = $derived(PACES[showing.pace]);
</script>

{#snippet toggle(name: IconName, label: string, on: boolean, onclick: () => void)}
  <button type="button" role="switch" class="key" aria-checked={on} {onclick}><i><Icon {name} /></i>{label}</button>
{/snippet}

<div role="group" aria-label="Sound and pace">
  {@render toggle('music', 'Music', orchestra.music, () => orchestra.toggle('music'))}
  {@render toggle('sound', 'Effects', orchestra.effects, () => orchestra.toggle('effects'))}
  {@render toggle('speech', 'Voice', voice.on, () => voice.toggle())}
  {@render toggle('zoom', 'Zoom', showing.closeUp, () => showing.toggleCloseUp())}
  <button type="button" class="key" aria-label="Pace: {pace}" onclick={() => showing.nextPace()}>
    <i><Icon name={icon} /></i>{pace}
  </button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    width: 100%;
  }
  div button.key {
    flex: 1 0 44px;
    flex-direction: column;
    gap: 0;
    min-width: min-content;
    padding: 2px 0;
    font-size: 11px;
  }
  i {
    position: relative;
    display: flex;
    font-size: var(--switch, 17px);
  }
  div button[aria-checked='false'] {
    background: #d9cdbb;
  }
  [aria-checked='false'] i::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1.5px) -10%;
    border-radius: 2px;
    background: #c4121f;
    rotate: -45deg;
  }
</style>
