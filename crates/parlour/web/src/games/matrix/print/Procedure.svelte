<!-- @component The parts of a scenario’s own procedure that it uses, for the referee’s sheet (M20 to M22). -->
<script lang="ts">
  import type { BandDraft, ProcedureDraft } from '../../../generated/matrix';

  const { procedure }: { procedure: ProcedureDraft } = $props();
  const { bands = [], specials = [], practice, dates = [], joint, bonus, projects, saving } = $derived(procedure);
  const OMENS = { doubles: 'Doubles', highest: 'The highest faces', lowest: 'The lowest faces' };

  function start({ from, margin }: BandDraft): string {
    if (typeof margin !== 'number') return typeof from === 'number' ? `From ${from}` : 'Anything lower';
    return margin < 0 ? `From ${-margin} short` : `From ${margin} to spare`;
  }

  const results = $derived([
    ...bands.map((band) => ({ ...band, when: start(band) })),
    ...specials.map((special) => ({ ...special, when: OMENS[special.on] })),
  ]);
</script>

{#if results.length > 0}
  <table>
    <tbody>
      {#each results as { when, name, prompt, earns }, n (n)}
        <tr>
          <td>{when}</td><th>{name}</th><td colspan="2">{prompt} {earns ? `It earns ${earns} ${bonus?.name}.` : ''}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
<ul>
  {#if practice}<li><b>Practice.</b> Play one turn, then put everything back.</li>{/if}
  {#if dates.length > 0}<li><b>The turns</b> are {dates.join('; ')}.</li>{/if}
  {#if typeof joint === 'number'}
    <li>
      <b>Joint arguments.</b> A player may give up an argument to join in another’s, and adds {joint} to its throw.
    </li>
  {/if}
  {#if bonus}
    <li>
      <b>{bonus.name}.</b> Players start with {bonus.start ?? 0}, and hold up to {bonus.most ?? 3}. Each that is spent
      before a throw adds {bonus.worth ?? 1}. {bonus.on_failure ? 'A failed open argument earns one.' : ''}
    </li>
  {/if}
  {#if projects}<li>
      <b>Projects.</b> You may ask for up to {projects} successes before something large happens.
    </li>{/if}
  {#if saving}<li><b>Saves.</b> Whoever a success would hurt gets one free argument that it does not happen.</li>{/if}
</ul>
