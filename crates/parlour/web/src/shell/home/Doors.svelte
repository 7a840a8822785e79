<!-- @component What else there is to do: open a file, and the workrooms. -->
<script lang="ts">
  import Icon, { type IconName } from '../../ui/Icon.svelte';
  import { openGame } from '../gameFile';

  const DOORS: { page: string; icon: IconName; title: string; blurb: string }[] = [
    { page: 'editor', icon: 'quill', title: 'Write a scenario', blurb: 'Your own cast, map or board' },
    { page: 'print', icon: 'print', title: 'Print and play', blurb: 'Cards, boards and figures for a real table' },
    { page: 'lab', icon: 'flask', title: 'The Lab', blurb: 'Find out whether a house rule is fair' },
  ];
  let error = $state<string | null>(null);

  async function open({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const answer = await openGame(file);
    input.value = '';
    if (answer.ok) location.assign(answer.value);
    else error = `${file.name} cannot be opened. ${answer.refusal.message}`;
  }
</script>

<nav aria-label="More to do">
  {#each DOORS as { page, icon, title, blurb } (page)}
    <a href="#/{page}"><Icon name={icon} /><span class="titled"><b>{title}</b> <small>{blurb}</small></span></a>
  {/each}
  <label>
    <Icon name="replay" /><span class="titled">
      <b>Open a game’s file</b> <small>Carry on a saved game, or watch a record</small>
    </span>
    <input class="visually-hidden" type="file" accept=".json,application/json" onchange={open} />
  </label>
</nav>
{#if error}<p class="error-text" role="alert">{error}</p>{/if}

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 12px;
  }
  a,
  label {
    display: flex;
    flex: 1 1 13rem;
    align-items: center;
    gap: 12px;
    max-width: 24rem;
    padding: 14px 16px;
    border: 1px solid #120603;
    border-radius: 3px;
    background: #3d1d0f;
    box-shadow:
      inset 0 0 0 3px #55290f,
      inset 0 0 0 4px #1c0b06;
    color: var(--gilt-pale);
    text-decoration: none;
    cursor: pointer;
  }
  a:hover,
  label:hover {
    background: #4d2613;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
  .titled > small {
    color: #dcc6a2;
    line-height: 1.25;
  }
</style>
