<!-- @component Someone at the table, in their colour. -->
<script lang="ts">
  import type { Who } from '../../../generated/matrix';
  import { seatTint } from '../map/piece';
  import { useSeat } from '../seat.svelte';
  import { REFEREE, nameOf } from '../words';

  const { who }: { who: Who } = $props();
  const seat = useSeat();
</script>

<b style:color={who === REFEREE ? undefined : seatTint(who - 1)}><bdi>{nameOf(seat.view, who)}</bdi></b>
