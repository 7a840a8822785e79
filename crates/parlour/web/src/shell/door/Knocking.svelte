<!-- @component What a person sees until the host lets them in. -->
<script lang="ts">
  import type { Feed } from '../../api/feed.svelte';
  import { PeopleApi } from '../../api/people';
  import type { Member } from '../../generated/server';
  import { toastRefusal } from '../../ui/attempt.svelte';
  import Notice from '../Notice.svelte';
  import { find, forget, keep } from '../savedTables';

  const { feed, me }: { feed: Feed; me: Member } = $props();
  const claims = $derived(me.claims !== null);

  /** Goes back to the door. A namesake need not wait for the host: another name will do. */
  async function withdraw(): Promise<void> {
    const { id, token } = feed.api;
    const door = `#/join/${find(id)?.code ?? ''}${claims ? `?taken=${encodeURIComponent(me.name)}` : ''}`;
    if (!(await toastRefusal(new PeopleApi(feed.api).remove(me.id)))) return;
    const left = keep(id, ({ tokens }) => ({ tokens: tokens.filter((other) => other !== token), member: undefined }));
    if (!left.tokens.length && !left.host) forget(id);
    location.replace(door);
  }
</script>

<Notice
  title={claims ? `Is that you, ${me.name}?` : `One moment, ${me.name}`}
  text={claims
    ? 'Someone here has that name. If it is you, wait a moment, and the host will give you your seat back.'
    : 'You have knocked. The host will let you in.'}
>
  <button class="btn" onclick={withdraw}>{claims ? `No, I am another ${me.name}` : 'Stop waiting'}</button>
</Notice>
