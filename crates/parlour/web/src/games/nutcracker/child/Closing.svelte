<!-- After a battle, for a child: her stars, a chapter's toy, and where to go next. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Ending } from '../../../generated/nutcracker';
  import { toast } from '../../../ui/messages.svelte';
  import Cameo from '../art/Cameo.svelte';
  import { sideOf } from '../scene';
  import { bothSides, castOf } from '../scenes/cast';
  import Curtain from '../scenes/Curtain.svelte';
  import type { BattleTable } from '../table';
  import { chapterAt, MAP } from '../tale/chapters';
  import { battleHere, openBattle, openChapter } from '../tale/start';
  import Toy from '../tale/Toy.svelte';
  import { endingStory } from '../words';
  import Finger from './Finger.svelte';
  import { goalPictures } from './picture';
  import PictureButton from './PictureButton.svelte';
  import Pictures from './Pictures.svelte';
  import { isEarned, starsOf } from './quest';
  import { viewer } from './viewer.svelte';
  import { voice } from './voice.svelte';

  const { table, ending }: { table: BattleTable; ending: Ending } = $props();
  const { view } = $derived(table);
  const side = $derived(sideOf(view));
  const won = $derived(ending.winner === side);
  const chapter = $derived(chapterAt(table));
  const title = $derived(won ? 'You did it!' : 'Good try!');
  const story = $derived(endingStory(view, ending));
  /** Until the stars and the toy have all arrived. */
  const PRIZES_MS = 3200;
  let opening = false;

  onMount(() =>
    voice.sayNext(`${title} ${story} ${won && chapter ? `Here is ${chapter.toy.words} for your shelf!` : ''}`),
  );

  async function again(): Promise<void> {
    if (opening) return;
    opening = true;
    const battle = battleHere();
    if (!chapter && !battle) table.rematch(false);
    const failure = chapter ? await openChapter(chapter) : battle && (await openBattle(battle));
    opening = false;
    if (failure) toast(failure);
  }
</script>

<Curtain {title} cast={won && side ? castOf(view, side, 2) : bothSides(view)} falls={won}>
  <p dir="auto">{story}</p>
  {#if won}
    <div class="prizes">
      {#if chapter}
        <span class="toy" role="img" aria-label="You have won {chapter.toy.words}">
          <Cameo><Toy name={chapter.toy.name} /></Cameo>
        </span>
      {/if}
      {#each starsOf(view) as star, n (n)}
        {const earned = $derived(isEarned(view, star))}
        <button
          type="button"
          aria-label="{earned ? 'Earned' : 'Missed'}: {star.text}"
          onclick={() => voice.say(star.text)}
        >
          <b style:animation-delay="{1.6 + n * 0.4}s"><Pictures of={[earned ? 'star' : 'no-star']} /></b>
          <Pictures of={goalPictures(view, star)} />
        </button>
      {/each}
    </div>
  {/if}
  <div class="ways">
    <PictureButton label="Grown-up’s view" of={['glasses']} onpress={() => viewer.toggle()} />
    {#each won && chapter ? ['again', 'leave'] : ['leave', 'again'] as way, n (way)}
      {const last = $derived(n === 1 ? ({ tone: 'main', 'data-focus': true, 'data-point': true } as const) : {})}
      {#if way === 'again'}
        <PictureButton label="Play again" of={['again']} {...last} onpress={again} />
      {:else if table.guided}
        <PictureButton label="Back to the map" of={['map']} {...last} onpress={() => location.assign(MAP)} />
      {:else}
        <PictureButton label="Back to the parlour" of={['door']} onpress={() => location.assign('#/')} />
      {/if}
    {/each}
  </div>
</Curtain>
<Finger patient after={won && !prefersReducedMotion.current ? PRIZES_MS : 0} />

<style>
  p {
    font: 18px/1.3 var(--serif);
  }
  div {
    --button: clamp(52px, 10dvh, 72px);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
  }
  .prizes {
    gap: 4px;
  }
  .ways {
    position: sticky;
    bottom: 0;
  }
  .toy {
    --cameo: clamp(60px, min(24vw, 16dvh), 128px);
    margin-right: 8px;
    padding: 8px;
    border-radius: 50%;
    background: radial-gradient(#ffe36e, #ffe36e00 72%);
    animation: arrive 0.6s 2.9s backwards;
  }
  button {
    --cameo: clamp(24px, 7vw, 38px);
    display: grid;
    justify-items: center;
  }
  b {
    --cameo: clamp(44px, min(15vw, 11dvh), 84px);
    animation: arrive 0.45s backwards;
  }
  @keyframes arrive {
    from {
      scale: 0;
      rotate: -90deg;
    }
    70% {
      scale: 1.3;
    }
  }
</style>
