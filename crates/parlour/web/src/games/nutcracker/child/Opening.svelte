<!-- Before a battle, for a child: the story read aloud, and what to do in pictures. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { View } from '../../../generated/nutcracker';
  import { hasBeenTapped } from '../../../ui/tapped';
  import { bothSides } from '../scenes/cast';
  import Curtain from '../scenes/Curtain.svelte';
  import { MAP } from '../tale/chapters';
  import Finger from './Finger.svelte';
  import PictureButton from './PictureButton.svelte';
  import Pictures from './Pictures.svelte';
  import { questsOf } from './quest';
  import { voice } from './voice.svelte';

  const { view, title, onbegin }: { view: View; title: string; onbegin: () => void } = $props();
  const quests = $derived(questsOf(view));
  const story = $derived(view.script.story.opening || quests[0].words);

  /** A page that is opened by its address must be tapped before it may speak. */
  let unheard = $state(voice.on && 'speechSynthesis' in globalThis && !hasBeenTapped());

  function tell(): void {
    unheard = false;
    voice.say(story);
  }

  onMount(() => {
    voice.sayNext(story);
    return () => voice.hush();
  });
</script>

<Curtain {title} cast={bothSides(view)}>
  <p dir="auto">{story}</p>
  <ol class={{ many: quests.length > 3 }}>
    {#each quests as { words, pictures }, n (n)}<li aria-label={words}><Pictures of={pictures} /></li>{/each}
  </ol>
  <div>
    {#if view.script.story.chapter}
      <PictureButton label="Back to the map" of={['map']} onpress={() => location.assign(MAP)} />
    {:else}
      <PictureButton label="Back to the parlour" of={['door']} onpress={() => location.assign('#/')} />
    {/if}
    <PictureButton label="Read it again" of={['speaker']} data-point={unheard || undefined} onpress={tell} />
    <PictureButton
      label="Raise the curtain"
      of={['play']}
      tone="go"
      data-focus
      data-point={!unheard || undefined}
      onpress={onbegin}
    />
  </div>
</Curtain>
<Finger patient />

<style>
  p {
    font: 18px/1.3 var(--serif);
  }
  ol,
  div {
    --cameo: clamp(40px, min(13vw, 10dvh), 64px);
    --button: clamp(48px, min(17vw, 11dvh), 76px);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 14px;
  }
  div {
    position: sticky;
    bottom: 0;
  }
  ol {
    flex-wrap: wrap;
    gap: 6px 26px;
  }
  .many {
    display: grid;
    grid-template-columns: auto auto;
  }
  li {
    position: relative;
    display: flex;
    padding: 4px 8px;
    border-radius: 16px;
    background: #f3e3bf;
  }
  li + li::before {
    content: '';
    position: absolute;
    inset: calc(50% - 9px) auto auto -19px;
    border: 9px solid transparent;
    border-left: 13px solid #35b262;
  }
</style>
