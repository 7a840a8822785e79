<!-- @component The referee's sheet: how a turn goes under these house rules, the set-up, the secrets, and a record. -->
<script lang="ts">
  import type { Reference } from '../../../generated/matrix';
  import { capitalised } from '../../../ui/words';
  import type { MatrixDraft } from '../draft';
  import { upTo } from '../../../print/paper';
  import { placeFacts, startOf } from './deck';
  import Objectives from './Objectives.svelte';
  import TrackBoxes from './TrackBoxes.svelte';
  import Prose from '../widgets/Prose.svelte';
  import Procedure from './Procedure.svelte';

  const { draft, reference }: { draft: MatrixDraft; reference: Reference } = $props();
  const { style, order, secret_throw, turns, adjudication, counter_arguments, referee } = $derived(draft.settings);
  const refereed = $derived(referee === 'seated');
  const needs = ([least, next]: number[]): string => (least ? `${least}${next ? '+' : ''}` : 'never');
  const count = $derived(draft.procedure?.arguments ?? 1);
  const ROUND = 'in seat order, from one seat further round each turn.';
  const ORDERS = {
    rotating: `They speak ${ROUND}`,
    together: `All write at once, and are then heard ${ROUND}`,
    fixed: 'They always speak in the same order.',
    'by-the-turn': 'All hand them to you at once. Rule on them in private, and end the turn with one report.',
  };
  const ratings = $derived(
    reference.own_ratings.length > 0
      ? reference.own_ratings
      : reference.ratings.map(({ label, faces }) => [label, needs(faces)]),
  );
  const cards = $derived([...(draft.characters ?? []), ...(draft.treasures ?? [])]);
  const namesAt = (place?: string): string =>
    cards
      .filter((card) => card.place === place && !('holder' in card))
      .map(({ name }) => name)
      .join(', ');
</script>

<section class="text-page" aria-label="The referee’s sheet">
  <p class="kicker">The referee’s sheet: not for the players</p>
  <h2>{draft.title}</h2>
  <h3>{style === 'matrix' ? 'Each turn' : 'Role-play'}</h3>
  {#if style === 'matrix'}
    <ol>
      {#if draft.characters?.length}<li>
          Everyone moves their characters freely within their places, or by a free passage.
        </li>{/if}
      <li>
        Each player argues {count > 1 ? `${count} things that happen` : 'one thing that happens'} next, and why.
        {ORDERS[order]}
        {#if counter_arguments === 'on'}Others may argue that something else happens instead.{/if}
      </li>
      <li>Set its chance and throw. A success is a fact, on which later arguments can build.</li>
    </ol>
  {:else}
    <p>There are no turns. Players speak as their characters, and you call for a throw when something is in doubt.</p>
  {/if}
  <p>The game ends {turns === 'none' ? 'when you say' : `after turn ${turns}`}. Then show every secret, and score.</p>
  <h3>An argument’s chance</h3>
  {#if adjudication === 'poll' || !refereed}
    <p>
      Each voter writes down its chance out of 100, in secret. Take the middle figure. It succeeds if percentile dice
      show that or less.
    </p>
  {:else if adjudication === 'rating'}
    <p>Rate it before the player throws{reference.own_weighed ? '' : ' one die'}.</p>
  {:else}
    <p>
      Hear reasons for and against. The player throws{reference.own_weighed ? '' : ' two dice'}, adding 1 for each pro
      that you accept and taking off 1 for each con. It succeeds on {reference.own_weighed ??
        `${reference.weighed} or more`}.
    </p>
  {/if}
  {#if adjudication === 'rating' && refereed}
    <table>
      <thead>
        <tr>
          {#each ratings as [label], n (n)}<th>{capitalised(label)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        <tr>
          {#each ratings as [, needed], n (n)}<td>{needed}</td>{/each}
        </tr>
      </tbody>
    </table>
  {/if}
  {#if draft.procedure}<Procedure procedure={draft.procedure} />{/if}
  <h3>What arguments can do</h3>
  <ul>
    {#if draft.characters?.length}
      <li><b>Travel and recruiting.</b> Going to another place takes an argument. So does winning over a character.</li>
      <li>
        <b>Theft</b> needs a thief with access to the treasure. Put what is carried or known under its holder’s card.
      </li>
      <li>
        <b>Arrest</b> needs a crime, evidence from an earlier success, and someone on the spot who can arrest.
        {#if draft.procedure?.charges}The evidence must be of the crime that is charged.{/if}
      </li>
    {/if}
    <li><b>Conflict.</b> Rank the parties. They argue the outcome in that order, and the first success stands.</li>
    {#if refereed}
      <li>
        <b>Secrets</b> come to you on a slip, and the die is thrown {secret_throw === 'open'
          ? 'openly'
          : 'out of sight'}. {#if draft.characters?.length}Win or lose, the slip goes face down under a character, where
          rivals may try to steal it.{/if}
      </li>
    {/if}
  </ul>
  {#if draft.places?.some((place) => placeFacts(draft, place).length > 0 || cards.length > 0)}
    <h3>Setting up</h3>
    <table>
      <thead><tr><th>Place</th><th>How it lies</th><th>Who and what starts there</th></tr></thead>
      <tbody>
        {#each draft.places as place (place.name)}
          <tr><th>{place.name}</th><td>{placeFacts(draft, place).join('. ')}</td><td>{namesAt(place.name)}</td></tr>
        {/each}
        {#if namesAt()}<tr><th colspan="2">Off the map</th><td>{namesAt()}</td></tr>{/if}
      </tbody>
    </table>
  {/if}
  {#each draft.factions?.filter((each) => each.private_brief || each.objectives?.length) ?? [] as faction (faction.name)}
    <div>
      <h3>
        {faction.name}{{ playing: '', out: ' (joins later)', unplayed: ' (no player)' }[faction.status ?? 'playing']}
      </h3>
      <Prose text={faction.private_brief} />
      <Objectives objectives={faction.objectives} exact />
    </div>
  {/each}
  {#each draft.characters?.filter((card) => card.private_brief) ?? [] as card (card.name)}
    <h3>{card.name}</h3>
    <Prose text={card.private_brief} />
  {/each}
  {#if draft.counters?.length}
    <h3>Counters</h3>
    <ul>
      {#each draft.counters as card (card.name)}<li>
          <b>{card.name}</b>{card.faction ? ` (${card.faction})` : ''}{startOf(card)}
        </li>{/each}
    </ul>
  {/if}
  {#each draft.tracks?.filter(({ secret }) => secret) ?? [] as track (track.name)}<TrackBoxes {track} />{/each}
  {#if draft.questions?.length}
    <h3>Questions for the debrief</h3>
    <ol>
      {#each draft.questions as question, n (n)}<li class="typed">{question}</li>{/each}
    </ol>
  {/if}
</section>
{#if draft.notes}
  <section class="text-page" aria-label="The referee’s notes">
    <p class="kicker">The referee’s notes: not for the players</p>
    <Prose text={draft.notes} />
  </section>
{/if}
{#if reference.injects.length > 0}
  <section class="text-page" aria-label="Injects">
    <p class="kicker">Cut these apart, and keep them until they are due</p>
    <h2>Injects</h2>
    {#each reference.injects as { number, name, text, to, trigger, effects } (number)}
      {const picture = $derived(draft.injects?.[number]?.picture)}
      <div class="inject">
        <p class="kicker">{trigger}{to.length > 0 ? `. For ${to.join(', ')} only` : ''}</p>
        <h3>{name}</h3>
        {#if picture}<img src={picture} alt="" />{/if}
        <Prose {text} />
        {#if effects.length > 0}<p><b>{effects.join('; ')}</b></p>{/if}
      </div>
    {/each}
  </section>
{/if}
<section class="text-page" aria-label="The record">
  <h2>The record</h2>
  <table class="record">
    <thead>
      <tr><th>Turn</th><th colspan="2">Player</th><th colspan="7">Argument</th><th>Needs</th><th>Threw</th></tr>
    </thead>
    <tbody>
      {#each upTo(20) as n (n)}<tr><td></td><td colspan="2"></td><td colspan="7"></td><td></td><td></td></tr>{/each}
    </tbody>
  </table>
</section>

<style>
  div {
    break-inside: avoid;
  }
  .inject {
    padding-block: 3mm;
    border-top: 0.5pt dashed;
  }
  img {
    max-width: 100%;
    max-height: 60mm;
  }
  .record td {
    height: 10.5mm;
  }
  .record th {
    font-size: 0.85em;
  }
</style>
