<!-- A toy for each chapter that has been won, and a parcel for each of the rest. A toy dances and says its name when tapped. -->
<script lang="ts">
  import { capitalised } from '../../../ui/words';
  import Cameo from '../art/Cameo.svelte';
  import Present from '../art/Present.svelte';
  import { voice } from '../child/voice.svelte';
  import type { Stars } from './album';
  import { chapters } from './chapters';
  import { progress } from './progress.svelte';
  import Toy from './Toy.svelte';

  const { stars }: { stars: Stars } = $props();
  const { newest } = progress;
  progress.newest = undefined;
  let dancing = $state(newest);
</script>

<ul aria-label="Toy shelf">
  {#each chapters as { number, toy } (number)}
    {const words = $derived(stars[number] ? capitalised(toy.words) : `A surprise, for chapter ${number}`)}
    <li {@attach (place) => void (number === newest && place.scrollIntoView({ block: 'nearest' }))}>
      <button
        type="button"
        class={{ wrapped: !stars[number], dancing: dancing === number }}
        aria-label={words}
        onanimationend={() => (dancing = undefined)}
        onclick={() => {
          dancing = number;
          voice.say(`${words}!`);
        }}
      >
        <Cameo>
          {#if stars[number]}<Toy name={toy.name} />{:else}<Present wrapping={number} />{/if}
        </Cameo>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    --cameo: 100%;
    display: grid;
    grid-template-columns: repeat(var(--toys), minmax(0, 1fr));
    overflow: hidden;
    border: 4px solid #8a5028;
    border-bottom: 0;
    border-radius: 14px 14px 4px 4px;
    background: #2f5d54;
    list-style: none;
  }
  li {
    padding: 8px 10% 0;
    border-bottom: 10px solid #b9773f;
  }
  button {
    display: flex;
    width: 100%;
    aspect-ratio: 1;
    margin-bottom: -3px;
    transform-origin: bottom;
  }
  .wrapped {
    opacity: 0.45;
    scale: 0.8;
  }
  .dancing {
    animation: dance 0.3s 5;
  }
  @keyframes dance {
    25% {
      rotate: -12deg;
    }
    75% {
      rotate: 12deg;
    }
  }
</style>
