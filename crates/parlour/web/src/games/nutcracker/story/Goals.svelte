<!-- How each side can win, and its stars, with how far each has got. -->
<script lang="ts">
  import type { GoalView, Side, View } from '../../../generated/nutcracker';
  import Icon from '../../../ui/Icon.svelte';
  import Cameo from '../art/Cameo.svelte';
  import Flag from '../art/Flag.svelte';
  import { sideOf } from '../scene';

  /** `printed` leaves out how far each has got. */
  const { view, printed = false }: { view: View; printed?: boolean } = $props();
  const { goals, usual_wins } = $derived(view.script);
  const sides: Side[] = $derived(sideOf(view) === 'mice' ? ['mice', 'toys'] : ['toys', 'mice']);
  const ORDER = ['none', 'win', 'star'];
  const STATES = { waiting: 'Later', open: '', met: 'Done', failed: 'Missed' };

  /** A goal that only sets something off is no business of the players'. */
  function listed(side: Side): GoalView[] {
    const own = goals.filter((goal) => goal.side === side && (goal.prize !== 'none' || goal.leads_to_win));
    return own.sort((a, b) => ORDER.indexOf(a.prize) - ORDER.indexOf(b.prize));
  }
</script>

<div class="goals">
  {#each sides as side (side)}
    {const [own, usual] = $derived([listed(side), usual_wins.filter(([whose]) => whose === side)])}
    {#if own.length + usual.length > 0}
      <b>The {view.names[side]}</b>
      <ul aria-label="Goals of the {view.names[side]}">
        {#each usual as [, text] (text)}<li><Cameo><Flag {side} /></Cameo><span>{text}</span></li>{/each}
        {#each own as { text, task, prize, progress, done, needed }, n (n)}
          <li class={progress}>
            <Cameo><Flag {side} star={prize === 'star'} hollow={progress !== 'met'} /></Cameo>
            <span>
              {#if prize !== 'win'}<i class={{ 'visually-hidden': prize === 'star' }}>
                  {prize === 'star' ? 'For a star:' : 'First:'}
                </i>{/if}
              {text}
            </span>
            {#if progress === 'met'}<Icon name="check" />{/if}
            <small class={{ 'visually-hidden': progress === 'met' }}>
              {STATES[progress] || (!printed && needed > 1 && task !== 'survive' ? `${done}/${needed}` : '')}
            </small>
          </li>
        {/each}
      </ul>
    {/if}
  {/each}
</div>

<style>
  .goals {
    --cameo: 1.3em;
    text-align: start;
  }
  b {
    font-family: var(--serif);
  }
  ul {
    display: grid;
    gap: 2px;
    margin: 1px 0 5px;
  }
  li {
    display: flex;
    align-items: flex-start;
    gap: 6px;
    overflow-wrap: anywhere;
  }
  span {
    flex: 1;
  }
  small {
    font-weight: 700;
    white-space: nowrap;
  }
  .met {
    color: #12603a;
  }
  .failed span {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>
