<!-- @component Chooses what stands where the argument is written: the box, or the argument that is already in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { blankDraft, effectsOf, fromCase, type Draft } from '../argument/draft';
  import { argumentOf } from '../argument/shared';
  import { useSeat } from '../seat.svelte';
  import Composer from './Composer.svelte';
  import TeamDraft from './TeamDraft.svelte';

  const seat = useSeat();
  const { occasion, view } = $derived(seat);
  const handedIn = $derived(occasion ? null : view.dossier?.written);
  const begunAlready = $derived(Boolean(seat.draft?.text || seat.draft?.effects.length));
  const wanted = $derived(Boolean(occasion) || (view.may.argue && !handedIn));
  /** The draft that was opened before its turn. Its box stays open even while it is empty. */
  let opened: Draft | undefined = $state.raw();
  const early = $derived(opened !== undefined && opened === seat.draft);

  /** An argument that was sent back starts from what it said, and its author's outcome of a conflict from its effects. */
  function opening(): Draft {
    const cause = view.arguments.find(({ id }) => id === occasion?.argument);
    // A form that names its reasons shows a box for the first.
    if (!cause && view.procedure.labels.reason) return fromCase({ text: '', reasons: [''] });
    if (!cause?.content || cause.by !== view.me) return blankDraft();
    const effects = effectsOf(cause.content);
    if (occasion?.type === 'revise') return fromCase({ ...cause.content, secret: cause.secret, effects });
    return occasion?.type === 'conflict' ? fromCase({ text: '', effects }) : blankDraft();
  }

  function draftEarly(): void {
    opened = seat.draft;
    seat.summons++;
  }

  $effect.pre(() => {
    if (!seat.draft) seat.draft = opening();
    if (wanted) opened = undefined;
    else if (begunAlready) opened = seat.draft;
  });

  // A team's answer to an argument that has been settled is of no more use.
  $effect(() => {
    const { team } = seat.table;
    const spent = (name: string): boolean => view.arguments.some(({ id, live }) => id === argumentOf(name) && !live);
    if (team?.leads) team.drafts.filter(spent).forEach((name) => untrack(() => team.write(name, '')));
  });
</script>

{#if seat.table.team}{#key seat.draftKey}<TeamDraft team={seat.table.team} key={seat.draftKey} />{/key}{/if}

{#if handedIn}
  <section class={['panel stack', { hushed: handedIn.secret }]} aria-label="Your argument is in">
    <p class="small">Your argument is in, unseen until its turn.</p>
    <p class="prose typed">{handedIn.text}</p>
    {#if view.may.argue && !begunAlready}<div>
        <button type="button" onclick={() => seat.compose({ whole: handedIn })}>Rewrite it</button>
      </div>{/if}
  </section>
{/if}
{#if wanted || begunAlready || (early && !handedIn)}
  {#each seat.draft ? [seat.draft] : [] as draft (draft)}
    <Composer bind:draft={() => draft, (changed) => (seat.draft = changed)} key={seat.draftKey} />
  {/each}
{:else if view.factions.some(({ player, out }) => player === view.me && out)}
  <p class="warning">Your faction is out of play. You can still watch and talk.</p>
{:else if view.dossier && !handedIn && view.phase !== 'picking' && view.phase !== 'verdict'}
  <div>
    <button type="button" class="quiet" onclick={draftEarly}> ✎ Draft your next argument </button>
  </div>
{/if}
