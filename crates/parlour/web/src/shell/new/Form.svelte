<!-- @component The new-game page. Every choice has a good default, so Begin can be the first tap. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { takeFocus } from '../../ui/focus';
  import FormFoot from '../../ui/FormFoot.svelte';
  import Icon from '../../ui/Icon.svelte';
  import ExpiryLine from '../ExpiryLine.svelte';
  import KeyField from '../KeyField.svelte';
  import Poster from '../Poster.svelte';
  import RhythmFields from '../post/RhythmFields.svelte';
  import LazyRulebook from '../rulebook/LazyRulebook.svelte';
  import TimerSelect from '../TimerSelect.svelte';
  import { keepChoices } from './choices';
  import HouseRules from './HouseRules.svelte';
  import Joining from './Joining.svelte';
  import type { Plan } from './plan.svelte';
  import Seats from './Seats.svelte';

  const { plan }: { plan: Plan } = $props();
  const { about, game, name } = $derived(plan.usual);
  let form: HTMLFormElement;
  let busy = $state(false);
  /** The rule at which the rulebook is open; empty for its start. */
  let reading = $state<string | null>(null);

  $effect(() => void plan.refresh());
  $effect(() => keepChoices(plan.choices));

  async function begin(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const answer = await plan.begin();
    if (answer.ok) return location.replace(answer.value);
    plan.refusal = answer.refusal;
    busy = false;
    await tick();
    form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }
</script>

<svelte:head><title>{about.title} · Parlour</title></svelte:head>

<main class="wallpaper">
  <div class="page">
    <header>
      <nav>
        <a class="btn quiet" href="#/"><Icon name="back" />Parlour</a>
        <button class="btn quiet" onclick={() => (reading = '')}><Icon name="book" />Rulebook</button>
      </nav>
      <div class="picture gilt-frame"><Poster {game} scenario={name} /></div>
      <h1 tabindex="-1" {@attach takeFocus}>{about.title}</h1>
      <p>{about.blurb}</p>
    </header>

    <form class="sheet stack" onsubmit={begin} novalidate bind:this={form}>
      <KeyField />
      <section class="stack">
        <h2 class="ruled">Who sits where</h2>
        <Seats {plan} />
        {#if plan.invites}<Joining {plan} />{/if}
      </section>
      <section class="stack">
        <h2 class="ruled">House rules</h2>
        <HouseRules {plan} onrule={(rule) => (reading = rule)} />
      </section>
      <section class="stack">
        <h2 class="ruled">Dice and clock</h2>
        <label class="field">
          <span>Dice <small>With real dice, you throw and tap what fell.</small></span>
          <select class="input" bind:value={plan.realDice}>
            <option value={false}>Parlour throws them</option>
            <option value={true}>We throw real dice</option>
          </select>
        </label>
        <TimerSelect seconds={plan.turnSeconds} onchoose={(seconds) => (plan.turnSeconds = seconds)} />
        {#if plan.invites}<RhythmFields rhythm={plan.rhythm} onchoose={(rhythm) => (plan.rhythm = rhythm)} />{/if}
        <ExpiryLine />
      </section>
      <FormFoot error={plan.error} {busy}>Begin</FormFoot>
    </form>
  </div>
</main>

{#if reading !== null}
  <LazyRulebook {game} rule={reading} onclose={() => (reading = null)} />
{/if}

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px 48px;
    max-width: 40rem;
    margin: auto;
    padding: 4px 8px 16px;
  }
  header {
    color: var(--paper);
    text-align: center;
    overflow-wrap: anywhere;
  }
  nav {
    display: flex;
    justify-content: space-between;
    color: var(--gilt-pale);
  }
  nav .btn {
    padding-inline: 8px;
  }
  .picture {
    display: none;
  }
  h1 {
    margin: 4px 0 6px;
    font-size: clamp(1.6rem, 4vw, 2.3rem);
  }
  header p {
    margin: 0 8px;
    color: var(--gilt-pale);
    font: italic 1.05rem/1.35 var(--serif);
  }
  form {
    gap: 22px;
    padding: 20px 18px 6px;
  }
  :global(html:has(.page > form)) {
    scroll-padding-bottom: 90px;
  }
  @media (min-width: 900px) {
    .page {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      align-items: start;
      max-width: 68rem;
      padding: 32px;
    }
    header {
      position: sticky;
      top: 32px;
    }
    .picture {
      display: block;
      margin: 16px 0 22px;
    }
    form {
      padding: 26px 30px 6px;
    }
  }
</style>
