<!-- Story mode's page: who is playing, the map of chapters, and the toy shelf. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { listScenarios } from '../../../api/lobby';
  import KeyField from '../../../shell/KeyField.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Finger from '../child/Finger.svelte';
  import PictureButton from '../child/PictureButton.svelte';
  import Pictures from '../child/Pictures.svelte';
  import { voice } from '../child/voice.svelte';
  import { FACES, starCount, type Face } from './album';
  import type { Chapter } from './chapters';
  import { faces } from './faces';
  import FreePlay from './FreePlay.svelte';
  import GrownUps from './GrownUps.svelte';
  import { progress } from './progress.svelte';
  import Shelf from './Shelf.svelte';
  import { openBattle, openChapter } from './start';
  import Stops from './Stops.svelte';
  import { TALL, WIDE } from './trail';

  const wide = new MediaQuery('(min-aspect-ratio: 1/1)');
  let sheet: 'children' | 'battle' | 'grown-ups' | undefined = $state();
  let failure: string | undefined = $state();
  let titles = $state.raw(new Map<string, string>());
  let opening = false;

  void listScenarios().then((answer) => {
    if (answer.ok) titles = new Map(answer.value.map(({ name, about }) => [name, about.title]));
  });
  const titleOf = ({ scenario, number }: Chapter): string => titles.get(scenario) ?? `Chapter ${number}`;
  const close = (): undefined => (sheet = failure = undefined);

  async function go(open: () => Promise<string | undefined>): Promise<void> {
    if (opening) return;
    opening = true;
    failure = await open();
    opening = false;
  }

  function play(chapter: Chapter): void {
    if (titles.has(chapter.scenario)) voice.say(titleOf(chapter));
    void go(() => openChapter(chapter));
  }

  function show(which: typeof sheet, words: string): void {
    sheet = which;
    voice.say(words);
  }

  function choose(face: Face): void {
    progress.choose(face);
    voice.say(`${faces[face].name}!`);
    close();
  }
</script>

<svelte:head><title>Clara’s story · Parlour</title></svelte:head>

<main class={['wallpaper', { wide: wide.current }]}>
  <header>
    <PictureButton label="Back to the parlour" of={['door']} onpress={() => location.assign('#/')} />
    <PictureButton
      label="Who is playing? Now: {faces[progress.child].name}"
      of={[faces[progress.child].picture]}
      tone="main"
      onpress={() => show('children', 'Who is playing? Choose your picture.')}
    />
    <h1 class={{ 'visually-hidden': !wide.current }}>Clara’s story</h1>
    <output aria-label="Stars"><Pictures of={['star']} />{starCount(progress.stars)}</output>
    <PictureButton
      label="A battle of your own"
      of={['swords']}
      onpress={() => show('battle', 'Choose a battle of your own.')}
    />
    <PictureButton label="For grown-ups" of={['glasses']} onpress={() => (sheet = 'grown-ups')} />
  </header>
  <Stops trail={wide.current ? WIDE : TALL} stars={progress.stars} {titleOf} onchoose={play} />
  <Shelf stars={progress.stars} />
</main>

{#if failure}
  <Dialog title="The game could not begin" onclose={close}>
    <p class="error-text" role="alert">{failure}</p>
    <KeyField />
  </Dialog>
{:else if sheet === 'children'}
  <Dialog title="Who is playing?" onclose={close}>
    <div class="children">
      {#each FACES as face (face)}
        <div>
          <PictureButton
            label={faces[face].name}
            of={[faces[face].picture]}
            aria-pressed={face === progress.child}
            onpress={() => choose(face)}
          />
          <span><Pictures of={['star']} />{starCount(progress.album[face])}</span>
        </div>
      {/each}
    </div>
  </Dialog>
{:else if sheet === 'battle'}
  <FreePlay onbegin={(battle) => go(() => openBattle(battle))} onclose={close} />
{:else if sheet === 'grown-ups'}
  <GrownUps onclose={close} />
{:else}
  <Finger />
{/if}

<style>
  main {
    --toys: 5;
    --button: 48px;
    display: grid;
    /* As large as leaves the shelf in sight. */
    grid-template-columns: min(100%, max(350px, (100dvh - 100px) * 0.56));
    place-content: center;
    gap: 10px;
    padding: 8px;
  }
  .wide {
    --toys: 10;
    --button: clamp(48px, 8dvh, 68px);
    grid-template-columns: min(100%, max(600px, (100dvh - 130px) * 1.8));
    padding: 10px 16px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  h1 {
    flex: 1;
    color: var(--gilt-pale);
    font-size: calc(var(--button) * 0.6);
    text-align: center;
  }
  output,
  span {
    --cameo: 1.3em;
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: calc(var(--button) * 0.4);
    font-weight: 700;
  }
  output {
    margin-inline: auto 4px;
    color: var(--gilt-pale);
  }
  .children {
    --button: clamp(64px, min(23vw, 20dvh), 110px);
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 14px 6px;
  }
  .children div {
    display: grid;
    justify-items: center;
    gap: 6px;
  }
  .children span {
    font-size: 18px;
  }
</style>
