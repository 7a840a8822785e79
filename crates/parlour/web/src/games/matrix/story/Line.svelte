<!-- @component One line of the log. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import Face from '../widgets/Face.svelte';
  import Name from '../widgets/Name.svelte';
  import { listed, nameOf } from '../words';
  import { isPrivate, type Entry } from './entries';

  const { entry }: { entry: Entry } = $props();
  const seat = useSeat();
  const { detail } = $derived(entry);
  const hushed = $derived(isPrivate(entry));
  const to = $derived(
    detail && 'text' in detail && detail.to ? `to ${listed(detail.to.map((who) => nameOf(seat.view, who)))} only` : '',
  );
</script>

{#if detail?.type === 'turn'}
  <h3>{seat.view.settings.style === 'role-play' ? 'Scene' : 'Turn'} {detail.turn}</h3>
{:else if detail?.type === 'talk'}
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
{:else}
  <p class={['line small', { unseen: hushed }]}>
    <Face
      card={detail?.type === 'moved' ? detail.character : detail?.type === 'changed' ? detail.cards[0] : null}
      size={1.6}
    />
    <span class="typed">
      {#if hushed}<span class="tag secret">Unseen</span>{/if}{entry.text}
    </span>
  </p>
{/if}

<style>
  h3 {
    display: flex;
    gap: 0.8em;
    align-items: center;
    color: var(--wax);
  }
  h3::before,
  h3::after {
    content: '';
    flex: 1;
    border-top: 3px double var(--rule);
  }
  .talk,
  .line {
    display: flex;
    gap: 0.5em;
    align-items: start;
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
