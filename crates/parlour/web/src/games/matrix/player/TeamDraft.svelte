<!-- @component Keeps one draft in step with the team's. It shows nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Team } from '../../table';
  import { SHARED_FIELDS, sharedName } from '../argument/shared';
  import { share } from '../argument/sharing.svelte';
  import { useSeat } from '../seat.svelte';

  const props: { team: Team; key: string } = $props();
  const { team, key } = untrack(() => props);
  const seat = useSeat();
  /** An argument that was sent back starts from what it said, which one member must put in. */
  const seeds = untrack(() => team.leads && !!seat.occasion && !team.draft(sharedName(key, 'text')));

  share(team, key, SHARED_FIELDS, () => (seat.draftKey === key ? seat.draft : undefined), seeds);
</script>
