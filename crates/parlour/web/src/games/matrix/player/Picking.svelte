<!-- @component Choosing a side and a character (M1). -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Face from '../widgets/Face.svelte';
  import { mention } from '../words';

  const seat = useSeat();
  const { view } = $derived(seat);
  const sides = $derived(view.sides.filter(({ id }) => view.may.pick_sides.includes(id)));
  const cast = $derived(view.characters.filter(({ id }) => view.may.pick_characters.includes(id)));
  let looking: string | undefined = $state();
  let leaning: string | undefined = $state();
  const side = $derived(sides.find(({ id }) => id === leaning));
  const candidate = $derived(cast.find(({ id }) => id === looking));
</script>

{#if sides.length > 0}
  <section class="panel stack hushed asked">
    <h2>Choose your side, in secret</h2>
    <div class="sides">
      {#each sides as { id, name, brief } (id)}
        <button type="button" aria-pressed={leaning === id} onclick={() => (leaning = id)}>
          <b>{name}</b> <span class="small">{brief}</span>
        </button>
      {/each}
    </div>
    {#if side}<Do class="primary" action={{ type: 'pick', side: side.id }}>Serve {side.name}</Do>{:else}
      <Do class="quiet" action={{ type: 'pick', side: 'any' }}>Deal me whichever side is short</Do>{/if}
  </section>
{/if}

{#if cast.length > 0}
  <section class="panel stack asked">
    <h2>Choose your character</h2>
    <div class="cast">
      {#each cast as { id, name } (id)}
        <button type="button" aria-pressed={looking === id} onclick={() => (looking = id)}>
          <Face card={id} size={5.2} />{name}
        </button>
      {/each}
    </div>
    {#if candidate}
      <div class="candidate panel stack" role="status">
        <p class="prose typed">{candidate.description}</p>
        {#if candidate.place}
          <p class="small">
            Starts in {mention(view, candidate.place)}.{candidate.authority ? ' Can make arrests.' : ''}
          </p>
        {/if}
        <Do class="primary" action={{ type: 'pick', character: candidate.id }}>Play {candidate.name}</Do>
      </div>
    {/if}
  </section>
{/if}

<style>
  .sides,
  .cast {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9em, 1fr));
    gap: 0.4em;
  }
  .cast {
    grid-template-columns: repeat(auto-fill, minmax(4.5em, 1fr));
    gap: 0.2em;
  }
  .sides button {
    display: grid;
    align-content: start;
    padding: 0.6em;
    text-align: left;
  }
  .sides b {
    font: 700 1.2em var(--serif);
  }
  .cast button {
    display: grid;
    gap: 2px;
    place-content: start center;
    justify-items: center;
    padding: 3px 0;
    border-color: transparent;
    font-size: 0.76em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  button[aria-pressed='true'] {
    background: #fbeae4;
    box-shadow: 0 0 0 2px var(--wax);
  }
  .candidate {
    position: sticky;
    bottom: 0;
    box-shadow: 0 -4px 14px #33261c44;
  }
</style>
