<!-- @component A faction's objectives, each with a box to tick. -->
<script lang="ts">
  import type { ObjectiveDraft } from '../../../generated/matrix';
  import { conditionText, pointsText } from './deck';

  const { objectives = [], exact = false }: { objectives?: ObjectiveDraft[]; exact?: boolean } = $props();
</script>

<ul>
  {#each objectives as objective, n (n)}
    {const when = $derived(objective.when ? conditionText(objective.when) : 'the referee decides')}
    <li>
      {objective.text}
      <i>({pointsText(objective.points)}{objective.public ? '' : ', secret'}{exact ? `; ${when}` : ''})</i>
    </li>
  {/each}
</ul>

<style>
  ul {
    list-style: circle;
  }
</style>
