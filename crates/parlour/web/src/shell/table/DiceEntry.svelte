<!-- @component Asks for the faces of real dice. It leaves the game in sight. -->
<script lang="ts">
  import type { Table } from '../../games/table';
  import type { NeedThrow } from '../../generated/core';
  import Die from '../../ui/Die.svelte';
  import { takeFocus } from '../../ui/focus';
  import { capitalised } from '../../ui/words';

  const { table, need }: { table: Table; need: NeedThrow } = $props();
  /** Dice with more sides are typed. */
  const MOST_BUTTONS = 12;
  const id = $props.id();
  let faces = $state<number[]>([]);
  let error = $state<string | null>(null);

  const upTo = (count: number): number[] => Array.from({ length: count }, (_, n) => n + 1);
  const complete = $derived(upTo(need.count).every((n) => upTo(need.sides).includes(faces[n - 1])));
  const dice = $derived(
    `${need.count === 1 ? 'one' : need.count}${need.sides === 6 ? '' : ` ${need.sides}-sided`} ${need.count === 1 ? 'die' : 'dice'}`,
  );

  /** One tap too many replaces the oldest face, so a slip is mended by tapping on. */
  function add(face: number): void {
    faces = [...faces, face].slice(-need.count);
  }

  async function send(thrown?: number[]): Promise<void> {
    const answer = await table.act({ type: 'faces', faces: thrown });
    if (!answer.ok) error = answer.refusal.message;
  }

  /** Faces can be typed, and Enter sends them. */
  function onkeydown(event: KeyboardEvent): void {
    const face = Number(event.key);
    if (need.sides <= 9 && face >= 1 && face <= need.sides) add(face);
    else if (event.key === 'Enter' && event.target instanceof HTMLHeadingElement) submit(event);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (complete) void send(faces);
    else error = `Give the face of ${need.count === 1 ? 'the die' : 'every die'} first, from 1 to ${need.sides}.`;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form class="sheet" aria-labelledby={id} onsubmit={submit} {onkeydown} novalidate>
  <header>
    <div>
      <h2 {id} tabindex="-1" {@attach takeFocus}>Throw {dice}</h2>
      <p class="aside-text">{capitalised(need.purpose)}</p>
    </div>
    {#if need.sides <= MOST_BUTTONS}
      <output aria-label="Faces so far">
        {#each upTo(need.count) as n (n)}
          {#if faces[n - 1]}<Die face={faces[n - 1]} sides={need.sides} size={29} />{:else}<span></span>{/if}
        {/each}
      </output>
    {/if}
  </header>
  <div class="faces">
    {#if need.sides <= MOST_BUTTONS}
      {#each upTo(need.sides) as face (face)}
        <button type="button" class="btn quiet" onclick={() => add(face)}>
          <Die {face} sides={need.sides} size={44} />
        </button>
      {/each}
    {:else}
      {#each upTo(need.count) as n (n)}
        <input
          class="input"
          type="number"
          inputmode="numeric"
          min="1"
          max={need.sides}
          aria-label="Die {n}"
          bind:value={faces[n - 1]}
        />
      {/each}
    {/if}
  </div>
  {#if error}<p class="error-text" role="alert">{error}</p>{/if}
  <footer>
    <button type="button" class="btn" onclick={() => send()}>Throw for me</button>
    <button class="btn primary" aria-disabled={!complete}>Enter</button>
  </footer>
</form>

<style>
  form {
    position: absolute;
    z-index: 50;
    inset: auto 4px 4px;
    display: grid;
    gap: 10px;
    max-width: 26rem;
    max-height: 100%;
    margin: auto;
    padding: 16px;
    overflow-y: auto;
  }
  /* Where there is room, it stands clear of the middle of the board. */
  @media (min-width: 900px) {
    form {
      max-width: 17rem;
      margin-right: 4px;
    }
    .faces button {
      flex-basis: 30%;
    }
  }
  header,
  footer,
  output,
  .faces {
    display: flex;
    justify-content: space-between;
    gap: 6px;
  }
  output,
  .faces {
    flex-wrap: wrap;
  }
  h2 {
    font-size: 1.3rem;
  }
  output {
    flex: none;
    align-content: start;
    justify-content: end;
    gap: 3px;
    max-width: 125px;
  }
  output span {
    width: 29px;
    height: 29px;
    border: 2px dashed var(--gilt-dark);
    border-radius: 7px;
  }
  /* A phone on its side: it takes the place of the game's own buttons, beside the board. */
  @media (min-width: 620px) and (max-height: 483px) {
    form {
      inset: 2px 2px 2px auto;
      gap: 4px;
      align-content: space-between;
      width: 186px;
      padding: 6px 8px;
    }
    header {
      flex-direction: column;
      gap: 2px;
      font-size: 0.85rem;
      line-height: 1.15;
    }
    h2 {
      font-size: 1.05rem;
    }
    output {
      justify-content: start;
      max-width: none;
    }
    .faces button {
      flex-basis: 30%;
    }
    footer button {
      font-size: 0.85rem;
    }
  }
  .faces button {
    padding: 0;
    border: 0;
  }
  footer button,
  input {
    flex: 1;
    padding-inline: 6px;
  }
</style>
