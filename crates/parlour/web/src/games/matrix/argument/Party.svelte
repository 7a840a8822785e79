<!-- @component A party to a conflict, and who argues for it. -->
<script lang="ts">
  import type { PartyView } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Face from '../widgets/Face.svelte';
  import Name from '../widgets/Name.svelte';
  import { cardName } from '../words';

  const { party }: { party: PartyView } = $props();
  const seat = useSeat();
</script>

<Face card={party.character} size={1.8} />
<span class="grow">
  {party.character ? `${cardName(seat.view, party.character)} ·` : ''}
  <Name who={party.player} />
</span>
