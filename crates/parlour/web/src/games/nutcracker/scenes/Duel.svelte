<!-- The Prince and the King cross swords, round by round. -->
<script lang="ts">
  import type { Action, Side, View } from '../../../generated/nutcracker';
  import { capitalised } from '../../../ui/words';
  import BigDie from '../art/BigDie.svelte';
  import King from '../art/King.svelte';
  import Portrait from '../art/Portrait.svelte';
  import Prince from '../art/Prince.svelte';
  import Sign from '../art/Sign.svelte';
  import { viewer } from '../child/viewer.svelte';
  import type { DuelScene } from '../scene';
  import Defence from '../story/Defence.svelte';
  import { say } from '../words';
  import SignButtons from './SignButtons.svelte';
  import Tableau from './Tableau.svelte';

  interface Props {
    view: View;
    duel: DuelScene;
    /** Whether this seat is to choose a sign now. */
    asked: boolean;
    onact: (action: Action) => void;
  }
  const { view, duel, asked, onact }: Props = $props();

  const last = $derived(duel.rounds.at(-1));
  const fights = $derived(view.parts.includes('prince') || view.parts.includes('king'));
  const NAMES: Record<Side, string> = { toys: '{prince}', mice: '{king}' };

  const news = $derived.by(() => {
    if (duel.verdict === 'level') return 'Neither can beat the other. They step apart.';
    if (duel.verdict) return `${NAMES[duel.verdict]} wins the duel!`;
    if (!last) return '{prince} and {king} cross swords!';
    if (!last.winner) return `Both chose ${capitalised(last.toys)}. Clang!`;
    const loser = last.winner === 'toys' ? last.mice : last.toys;
    return `${capitalised(last[last.winner])} beats ${capitalised(loser)}: a round to ${NAMES[last.winner]}.`;
  });
</script>

<Tableau title="The duel" rule="N28">
  {#snippet actors()}
    {#key duel.rounds.length}
      <g transform="translate(14 8) scale(1.16)">
        <g class={['toys', last?.toys, { hit: last?.winner === 'mice' }]}>
          <Prince stunned={duel.verdict === 'mice'} />
        </g>
      </g>
      <g transform="translate(192 8) scale(1.16)">
        <g class={['mice', last?.mice, { hit: last?.winner === 'toys' }]}>
          <King pose={duel.verdict === 'toys' ? 'fleeing' : 'standing'} />
        </g>
      </g>
      {#if last && !duel.verdict}
        {#each ['toys', 'mice'] as const as side, i (side)}
          <g transform="translate({139 + i * 42} 34) scale({i ? -0.32 : 0.32} .32)">
            <circle r="62" fill={last.winner === side ? '#ffe36e' : '#fffaf0'} />
            <g transform="translate(-50 -50)"><Sign sign={last[side]} /></g>
          </g>
        {/each}
      {/if}
    {/key}
  {/snippet}

  <p class={['news', { 'visually-hidden': viewer.child }]}>{say(view.names, news)}</p>
  {#if duel.thrown && viewer.child}
    <div class="dice">
      {#each [duel.thrown.prince, duel.thrown.king] as { dice }, n (n)}<BigDie
          face={dice[0].face}
          beat="landed"
        />{/each}
    </div>
  {:else if duel.thrown}
    <Defence {view} defence={duel.thrown.prince} />
    <Defence {view} defence={duel.thrown.king} />
  {:else if view.duel || last}
    <ol aria-label="Rounds">
      {#each [0, 1, 2] as i (i)}
        {const round = $derived(duel.rounds[i])}
        <li class={[round && (round.winner ?? 'level'), { pictured: viewer.child }]}>
          {#if viewer.child && round?.winner}<Portrait kind={round.winner === 'toys' ? 'prince' : 'king'} />{/if}
          <span class={{ 'visually-hidden': viewer.child }}>
            {round ? say(view.names, round.winner ? NAMES[round.winner] : 'Level') : `Round ${i + 1}`}
          </span>
        </li>
      {/each}
    </ol>
    {#if fights}
      <SignButtons open={asked} onchoose={(sign) => onact({ type: 'sign', sign })} />
    {/if}
    {#if fights && !viewer.child}
      <button
        type="button"
        class="key"
        aria-disabled={!asked}
        onclick={() => asked && onact({ type: 'sign', sign: null })}
      >
        Leave it to chance
      </button>
    {/if}
  {/if}
</Tableau>

<style>
  .news {
    font-size: 1.08em;
    font-weight: 700;
  }
  ol {
    display: flex;
    justify-content: center;
    gap: 6px;
    list-style: none;
  }
  li {
    flex: 1;
    padding: 3px 0;
    border: 2px dashed #a9743c;
    border-radius: 99px;
    font-weight: 600;
  }
  .pictured {
    --cameo: 32px;
    display: grid;
    flex: 0 0 44px;
    place-content: center;
    height: 44px;
  }
  .dice {
    --die: 64px;
    display: flex;
    justify-content: space-around;
  }
  li.toys,
  li.mice,
  li.level {
    border: 2px solid var(--ink);
    background: #5d566a;
    color: #fff;
  }
  li.toys {
    background: #2b4fb0;
  }
  li.mice {
    background: #6b34a0;
  }
  li.pictured:is(.toys, .mice) {
    background: #ffe36e;
  }
  g.toys,
  g.mice {
    --way: 1;
    transform-origin: 50px 95px;
  }
  g.mice {
    --way: -1;
  }
  .cut,
  .thrust,
  .parry {
    --reach: 26px;
    --lean: 24deg;
    animation: strike 0.9s ease-in-out;
  }
  .thrust {
    --reach: 44px;
    --lean: 8deg;
  }
  .parry {
    --reach: 22px;
    --lean: -12deg;
  }
  .hit {
    --recoil: -20deg;
  }
  @keyframes strike {
    30% {
      translate: calc(var(--way) * var(--reach)) -6px;
      rotate: calc(var(--way) * var(--lean));
    }
    65% {
      translate: 0 0;
      rotate: calc(var(--way) * var(--recoil, 0deg));
    }
  }
</style>
