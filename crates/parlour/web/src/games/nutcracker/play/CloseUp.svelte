<!-- Everyone in one square, drawn large, with their state and their chance in the coming fight. -->
<script lang="ts">
  import type { FightOdds, Names, Square } from '../../../generated/nutcracker';
  import { capitalised } from '../../../ui/words';
  import Portrait from '../art/Portrait.svelte';
  import { groupsOf } from '../board/crowd';
  import type { Piece } from '../scene';
  import { percent, placeName, stateOf, who } from '../words';

  interface Props {
    names: Names;
    place: Square;
    pieces: Piece[];
    fights: FightOdds[];
  }
  const { names, place, pieces, fights }: Props = $props();

  function worstRisk(group: Piece[]): number {
    const theirs = fights.filter(({ figure }) => group.some(({ id }) => id === figure));
    return Math.max(0, ...theirs.map(({ odds }) => 1 - odds.unscathed));
  }

  const groups = $derived(groupsOf(pieces, new Set()));
  // A plain stack can be read from the board.
  const telling = $derived(groups.length > 1 || groups.some((group) => stateOf(group[0]) || worstRisk(group)));
</script>

{#if telling}
  <ul class="card" aria-label="Close-up of {placeName(names, place)}">
    {#each groups as group (group[0].id)}
      {const { kind, troop, pose, id } = $derived(group[0])}
      {const risk = $derived(worstRisk(group))}
      <li>
        <Portrait {kind} {troop} {pose} {id} />
        <b>{capitalised(who(names, group[0], group.length))}</b>
        {stateOf(group[0])}
        {#if risk}<span>{percent(risk)} beaten</span>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul.card {
    --cameo: 46px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 12px;
    padding: 6px;
    font-size: 12.5px;
    line-height: 1.15;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  span {
    color: #a30d19;
  }
</style>
