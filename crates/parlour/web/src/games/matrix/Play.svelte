<!-- @component The main column: what waits for this seat, most pressing first, and then the story. -->
<script lang="ts">
  import type { ArgumentView } from '../../generated/matrix';
  import Argument from './argument/Argument.svelte';
  import Coach from './lesson/Coach.svelte';
  import Assessing from './debrief/Assessing.svelte';
  import Briefing from './player/Briefing.svelte';
  import Joining from './player/Joining.svelte';
  import Moves from './player/Moves.svelte';
  import Picking from './player/Picking.svelte';
  import Projects from './player/Projects.svelte';
  import Reply from './player/Reply.svelte';
  import TeamNotes from './player/TeamNotes.svelte';
  import Writing from './player/Writing.svelte';
  import Aloud from './referee/Aloud.svelte';
  import Call from './referee/Call.svelte';
  import Desk from './referee/Desk.svelte';
  import Reporting from './referee/Reporting.svelte';
  import Roll from './referee/Roll.svelte';
  import Ruling from './referee/Ruling.svelte';
  import Verdict from './referee/Verdict.svelte';
  import { useSeat } from './seat.svelte';
  import Curtain from './story/Curtain.svelte';
  import Deal from './story/Deal.svelte';
  import { waitsFor } from './story/deals';
  import { settled, type Passage } from './story/entries';
  import { headlines } from './story/headlines';
  import Line from './story/Line.svelte';
  import Settled from './story/Settled.svelte';
  import Since from './story/Since.svelte';
  import Story from './story/Story.svelte';
  import Talk from './story/Talk.svelte';
  import Prose from './widgets/Prose.svelte';
  import Do from './widgets/Do.svelte';

  const seat = useSeat();
  const { view, acts } = $derived(seat);
  const desk = $derived(acts ? view.desk : null);
  const choosing = $derived(acts && view.may.pick_sides.length + view.may.pick_characters.length > 0);
  const byTurn = $derived(view.settings.order === 'by-the-turn');
  const speaker = $derived(desk && seat.asked('hear'));
  const rolePlay = $derived(view.phase === 'scene');

  /** A question that the argument box answers is marked there, not on the argument that raised it. */
  const waits = ({ id }: ArgumentView): boolean =>
    acts && view.asks.some((ask) => 'argument' in ask && ask.argument === id && ask !== seat.occasion);
  const live = $derived(
    view.arguments
      .filter(({ live, content, secret }) => live && (content || secret))
      .sort((a, b) => (byTurn ? 0 : Number(waits(b)) - Number(waits(a)))),
  );
  const head = $derived(live.find(({ id }) => desk?.queue.some((item) => item.argument === id && item.rate))?.id);

  const read = seat.keep('headlines', () => 0);
  const news = $derived(acts ? headlines(seat.table.log, view).filter(({ id }) => id > read.value) : []);
  /** The results that the referee needs at hand: the turn's for its report, or the last that was said aloud. */
  const results = $derived.by(() => {
    const made = settled(view).filter(({ content }) => !content?.riders.given);
    if (desk?.running.report) return made.filter(({ turn }) => turn === view.turn);
    return speaker && live.length === 0 ? made.slice(-1) : [];
  });
  const raised = ({ entry, argument }: Passage): boolean =>
    argument ? results.some(({ id }) => id === argument.id) : news.some(({ id }) => id === entry.id);

  /** Once the last is rated, Enter throws them. */
  function takeKeys(button: HTMLElement): void {
    const busy = document.activeElement?.matches('a, button, input, select, summary, textarea');
    if (!head && desk?.running.throw_all && !busy) button.focus();
  }
</script>

{#if seat.table.guided}<Coach />{:else if !seat.table.readOnly}<Since />{/if}
{#if news.length > 0}
  <section class="stack news" aria-label="Just in">
    {#each news as entry (entry.id)}<Line {entry} />{/each}
    <button type="button" onclick={() => (read.value = news.at(-1)?.id ?? 0)}>Put it away</button>
  </section>
{/if}
<TeamNotes />
{#if view.ending}<Curtain ending={view.ending} />{/if}
{#if desk && view.phase === 'picking'}<Roll {desk} />{/if}
{#if (view.phase === 'picking' || choosing) && view.brief}
  <details class="panel" open={!choosing}>
    <summary>The situation</summary>
    <Prose text={view.brief} />
  </details>
{/if}
{#if view.phase === 'picking' && !choosing && view.dossier?.objectives.length}<Briefing dossier={view.dossier} />{/if}
{#if view.phase === 'verdict'}<Assessing />{/if}
{#if desk && seat.asked('verdict')}<Verdict score={desk.score} />{/if}

{#if desk?.running.report || speaker}
  <div class="stack beside">
    {#if desk?.running.report}{#key view.turn}<Reporting drafted={desk.running.report} />{/key}{/if}
    {#if speaker}<Aloud player={speaker.player} keys={!head} />{/if}
    {#if results.length > 0}
      <div class="stack">
        {#each results as argument (argument.id)}<Settled {argument} />{/each}
      </div>
    {/if}
  </div>
{/if}
{#if desk && (desk.running.throw_all || (byTurn && head))}
  <Do class={{ primary: !head }} disabled={!desk.running.throw_all} action={{ type: 'throw_all' }} {@attach takeKeys}>
    {head && desk.running.throw_all ? 'Throw those that are rated' : 'Throw them all'}
  </Do>
{/if}

{#if live.length > 0}<div class={['stack', { abreast: desk && byTurn }]}>
    {#each live as argument (argument.id)}
      {const item = $derived(desk?.queue.find((queued) => queued.argument === argument.id))}
      <Argument {argument} asked={waits(argument)} pointless={item?.rate}>
        {#if acts}<Reply argument={argument.id} />{/if}
        {#if item && argument.content}<Ruling {item} content={argument.content} first={argument.id === head} />{/if}
      </Argument>
    {/each}
  </div>{/if}

{#if acts}
  <Picking />
  {#each view.deals.filter((deal) => waitsFor(deal, view.me)) as deal, index (index)}<Deal {deal} />{/each}
  {#if rolePlay && seat.tab !== 'talk'}<Talk />{/if}
  {#if !rolePlay}<Moves />{/if}
  <Projects />
  {#if !desk || seat.occasion}<Writing />{/if}
  <Joining />
  {#if rolePlay}<Moves />{/if}
  {#if desk && rolePlay}<details class="panel"><summary>Call for a throw</summary><Call /></details>{/if}
  {#if desk}<Desk {desk} />{/if}
{/if}
<Story except={raised} />

<style>
  div.abreast {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16em), 1fr));
    align-items: start;
    font-size: 0.92em;
  }
  div.beside {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21em), 1fr));
    align-items: start;
  }
  section.news {
    gap: 0.3em;
  }
</style>
