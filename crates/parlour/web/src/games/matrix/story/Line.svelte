<!-- @component One line of the log. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import Face from '../widgets/Face.svelte';
  import Name from '../widgets/Name.svelte';
  import { namesOf } from '../words';
  import Bulletin from './Bulletin.svelte';
  import { isPrivate, type Entry } from './entries';

  const { entry }: { entry: Entry } = $props();
  const seat = useSeat();
  const { detail } = $derived(entry);
  const hushed = $derived(isPrivate(entry));
  const to = $derived(detail && 'text' in detail && detail.to ? `to ${namesOf(seat.view, detail.to)} only` : '');
</script>

{#if detail?.type === 'talk'}
  <div class={['talk', { own: detail.from === seat.view.me }]}>
    <Face card={detail.character} />
    <div class={['panel', { hushed }]}>
      <p class="small">
        {#if detail.voice}<b>{detail.voice}</b> (<Name who={detail.from} />){:else}<Name who={detail.from} />{/if}
        {to}
      </p>
      <p class={['typed', { prose: detail.voice }]} dir="auto">{detail.text}</p>
    </div>
  </div>
{:else if detail?.type === 'narration'}
  <div class={['narration', { hushed }]}>
    <p class="small">The referee {to ? `whispers ${to}` : 'narrates'}</p>
    <p class="prose typed" dir="auto"><i>{detail.text}</i></p>
  </div>
{:else if detail?.type === 'inject' || detail?.type === 'report'}
  <Bulletin {detail} />
{:else}
  <p class={['line small', { unseen: hushed }]}>
    <Face
      card={detail?.type === 'moved' ? detail.character : detail?.type === 'changed' ? detail.cards[0] : null}
      size={1.6}
    />
    <span>
      {#if hushed}<span class="visually-hidden">Unseen by the table:</span>{/if}
      {entry.text}
    </span>
  </p>
{/if}

<style>
  .talk,
  .line {
    display: flex;
    gap: 0.5em;
    align-items: start;
  }
  .line {
    position: relative;
    overflow-wrap: anywhere;
  }
  .own {
    flex-direction: row-reverse;
  }
  .talk > .panel {
    max-width: 85%;
    padding: 0.35em 0.7em;
  }
  .narration {
    padding: 0.3em 0.8em;
    border-left: 4px double var(--gilt-dark);
  }
  p.unseen {
    padding-left: 0.5em;
    border-left: 3px dashed;
    color: var(--veil);
  }
</style>
