<!-- @component Notices that come when the page is closed, through the ntfy server at `server`. -->
<script lang="ts">
  import type { PeopleApi } from '../../api/people';
  import { Attempt } from '../../ui/attempt.svelte';
  import CopyField from '../../ui/CopyField.svelte';

  const { api, server, topic }: { api: PeopleApi; server: string; topic: string | null } = $props();
  const attempt = new Attempt();
  const { host, protocol, pathname } = $derived(new URL(server));
  /** Only ntfy's Android app opens such a link, and only for a server that has no path. */
  const inApp = $derived(/Android/.test(navigator.userAgent) && pathname === '/');
  let tried = $state(false);
</script>

<div class="field">
  <span>When it is closed <small>Through ntfy, a free app. Notices say nothing of the game.</small></span>
  {#if !topic}<button class="btn input" onclick={() => attempt.run(api.subscribe())}>Send me notices</button>{/if}
</div>
{#if topic}
  <div class="stack topic">
    <p>
      In the ntfy app, subscribe to this topic on <b>{server.replace(/^https:\/\/|\/$/g, '')}</b>. It is yours alone.
    </p>
    <CopyField value={topic} label="Your topic" />
    <div class="buttons">
      {#if inApp}
        <a class="btn" href="ntfy://{host}/{topic}{protocol === 'http:' ? '?secure=false' : ''}">Open the app</a>
      {:else}
        <a class="btn" href={server + topic} target="_blank" rel="noreferrer">Open ntfy</a>
      {/if}
      <button class="btn" onclick={async () => (tried = !!(await attempt.run(api.subscribe())))}>Test</button>
      <button class="btn" aria-label="Stop my notices" onclick={() => attempt.run(api.unsubscribe())}>Stop</button>
    </div>
    <p role="status" class={['aside-text', { 'visually-hidden': !tried }]}>{tried ? 'A test is on its way.' : ''}</p>
  </div>
{/if}
{#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}

<style>
  .topic {
    padding: 10px;
    border-radius: var(--radius);
    background: var(--paper-shade);
  }
  p {
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  .topic .btn {
    padding: 0 10px;
  }
</style>
