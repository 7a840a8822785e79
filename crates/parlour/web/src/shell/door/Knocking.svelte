<!-- @component What a person sees until the host lets them in. -->
<script lang="ts">
  import type { Feed } from '../../api/feed.svelte';
  import { PeopleApi } from '../../api/people';
  import type { Member } from '../../generated/server';
  import Notice from '../Notice.svelte';
  import { toastRefusal } from '../people/attempt.svelte';

  const { feed, me }: { feed: Feed; me: Member } = $props();
  const claims = $derived(me.claims !== null);
</script>

<Notice
  title={claims ? `Is that you, ${me.name}?` : `One moment, ${me.name}`}
  text={claims
    ? 'Someone here has that name. The host will give you your seat back, or let you in as somebody new.'
    : 'You have knocked. The host will let you in.'}
>
  <button class="btn" onclick={() => toastRefusal(new PeopleApi(feed.api).remove(me.id))}>Stop waiting</button>
</Notice>
