<!-- @component Notices that come when the page is closed, through the ntfy server at `server`. -->
<script lang="ts">
  import type { PeopleApi } from '../../api/people';
  import { Attempt } from '../../ui/attempt.svelte';
  import { copyFrom } from '../../ui/copy';
  import Icon from '../../ui/Icon.svelte';

  const { api, server, topic }: { api: PeopleApi; server: string; topic: string | null } = $props();
  const attempt = new Attempt();
  const { host, protocol, pathname } = $derived(new URL(server));
  /** Only ntfy's Android app opens such a link, and only for a server that has no path. */
  const inApp = $derived(/Android/.test(navigator.userAgent) && pathname === '/');
  let box = $state<HTMLInputElement>();
  let copied = $state(false);
  let tried = $state(false);

  async function copy(): Promise<void> {
    if (box) copied = await copyFrom(box);
  }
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
    <div class="box-and-buttons">
      <input
        class="input"
        readonly
        aria-label="Your topic"
        value={topic}
        bind:this={box}
        onfocus={() => box?.select()}
      />
      <button class="btn" onclick={copy}><Icon name={copied ? 'check' : 'copy'} />Copy</button>
    </div>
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
