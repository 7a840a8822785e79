<!-- @component Stands in for the whole table while a shared device changes hands. It shows nothing of any seat's. -->
<script lang="ts">
  import { midSentence } from '../../ui/words';
  import Notice from '../Notice.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();
  const asked = $derived(room.places.filter((place) => place.asked));
  const title = $derived(
    asked.length === 1 ? `Pass the device to ${midSentence(asked[0].title)}` : 'Who has the device?',
  );
  const text = $derived(room.offline ? 'Offline. Trying again…' : 'Everyone else, look away.');
</script>

<Notice {title} {text}>
  {#each [...room.places].sort((a, b) => Number(b.asked) - Number(a.asked)) as place (place.feed)}
    <button class={['btn', { primary: place.asked }]} onclick={() => room.hold(place.feed)}>
      Show {midSentence(place.title)}
    </button>
  {/each}
  {#if room.onlooker}
    <button class="btn" onclick={() => room.hold(room.onlooker ?? null)}>Just watch</button>
  {/if}
</Notice>
