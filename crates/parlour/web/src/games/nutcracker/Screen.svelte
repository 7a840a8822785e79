<!-- The battle on a television: the stage, and beside it the last dice and the latest lines. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fitted } from '../../ui/fit';
  import { seatTitle } from '../../ui/words';
  import Board from './board/Board.svelte';
  import { noMarks } from './board/marks';
  import Running from './play/Running.svelte';
  import Card from './scenes/Card.svelte';
  import Duel from './scenes/Duel.svelte';
  import Finale from './scenes/Finale.svelte';
  import Moment from './scenes/Moment.svelte';
  import Proscenium from './scenes/Proscenium.svelte';
  import { isThrow, placeOf } from './show/cues';
  import { Director } from './show/director.svelte';
  import { setShowRule } from './story/rules';
  import Throw from './story/Throw.svelte';
  import type { BattleTable } from './table';
  import './theatre.css';

  const props: { table: BattleTable; names: string[][] } = $props();
  const table = untrack(() => props.table);
  const director = new Director(table.view, table.log);
  const { view } = $derived(table);
  const { cue, scene } = $derived(director);
  const told = $derived(table.log.filter(({ id, text, notice }) => id <= director.told && text && !notice));
  const thrown = $derived(told.findLast(({ detail }) => isThrow(detail)));
  const lines = $derived(
    told
      .filter((entry) => entry !== thrown)
      .slice(-3)
      .reverse(),
  );
  const ignore = (): void => undefined;
  setShowRule(ignore);

  $effect.pre(() => {
    const [latest, log] = [view, [...table.log]];
    untrack(() => director.follow(latest, log));
  });
</script>

<div class="theatre" inert>
  <div class="stage">
    <Proscenium>
      <Board
        {view}
        {scene}
        marks={noMarks}
        focus={placeOf(cue?.detail)}
        moving={new Set(director.moving)}
        {cue}
        watching
        ontap={ignore}
      />
    </Proscenium>
    {#if cue?.moment}
      <div class="over shade">
        {#key cue.detail}<Moment {view} {cue} moment={cue.moment} />{/key}
      </div>
    {:else if scene.duel}
      <div class="over shade"><Duel {view} duel={scene.duel} asked={false} onact={ignore} /></div>
    {:else if cue?.detail?.type === 'card'}
      <div class="over">
        {#key cue}<Card names={view.names} part={cue.detail.card} />{/key}
      </div>
    {/if}
  </div>
  <div class="wings" {@attach fitted(24)}>
    <div class="card"><Running {view} turn={scene.turn} /></div>
    {#if thrown?.detail}
      {#key thrown.id}<div class="card dice">{thrown.text}<Throw {view} detail={thrown.detail} /></div>{/key}
    {/if}
    {#each lines as { id, text } (id)}<p>{text}</p>{/each}
    <dl>
      {#each table.info.seats as seat, place (place)}
        {#if props.names[place]?.length}
          <dt>{seatTitle(seat, table.info.roles)}</dt>
          <dd><bdi>{props.names[place].join(', ')}</bdi></dd>
        {/if}
      {/each}
    </dl>
  </div>
  {#if view.ending && !director.busy}
    <div class="finale">
      <Finale {view} ending={view.ending} guided={false} onrematch={undefined} onreplay={ignore} onlook={ignore} />
    </div>
  {/if}
</div>

<style>
  .theatre {
    padding: 10px 14px 10px 0;
  }
  .stage {
    position: relative;
    flex: 1;
    isolation: isolate;
  }
  .over {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: 560px;
    place-content: center;
  }
  .shade {
    background: #170a12b0;
  }
  .wings {
    display: flex;
    flex-direction: column;
    gap: 12px;
    width: 380px;
    overflow: hidden;
    font-family: var(--serif);
    line-height: 1.2;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(0, 1fr);
    gap: 0.2em 0.6em;
    margin: auto 6px 0;
    overflow-wrap: anywhere;
  }
  dt {
    color: var(--gilt-pale);
  }
  dd {
    font-weight: 700;
  }
  .dice :global(svg[viewBox='0 0 40 40'][role='img']) {
    width: 2.9em;
    height: 2.9em;
    animation: tumble 0.6s ease-out;
  }
  p {
    margin: 0 6px;
    color: var(--gilt-pale);
  }
  p + p {
    font-size: 0.85em;
    opacity: 0.8;
  }
  .finale :global(button) {
    display: none;
  }
  @keyframes tumble {
    from {
      rotate: -540deg;
    }
  }
</style>
