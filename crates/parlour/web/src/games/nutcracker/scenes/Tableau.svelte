<!-- A little stage that drops over the board: two figures face to face, and what they do. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Valance from '../art/Valance.svelte';
  import RuleLink from '../story/RuleLink.svelte';

  interface Props {
    title: string;
    rule: string | null | undefined;
    /** Painted behind the floor. */
    backcloth?: Snippet;
    /** Drawn on a stage 320 wide, with its floor at y = 120. */
    actors: Snippet;
    children: Snippet;
  }
  const { title, rule, backcloth, actors, children }: Props = $props();
</script>

<section class="card tableau" aria-label={title}>
  <div class="stage">
    <svg viewBox="0 -14 320 150" aria-hidden="true">
      {@render backcloth?.()}
      <path d="M-400 104H720v60H-400z" fill="#b98a4e" />
      <path d="M120-40h80l110 160H10z" fill="#fff3b0" opacity=".13" />
      <ellipse cx="160" cy="119" rx="150" ry="13" fill="#f6dcab" />
      {@render actors()}
    </svg>
    <Valance />
  </div>
  <div class="words">
    <h2>{title} <RuleLink {rule} /></h2>
    {@render children()}
  </div>
</section>

<style>
  section.tableau {
    display: flex;
    flex-direction: column;
    width: min(100%, 560px);
    max-height: 100%;
    padding: 0;
    overflow: hidden auto;
    text-align: center;
    animation: drop 0.35s ease-out;
  }
  .stage {
    position: relative;
    flex: 0 1 auto;
    display: flex;
    min-height: 90px;
    aspect-ratio: 320 / 150;
    overflow: hidden;
    background: #1b2559;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .stage > :global(:last-child) {
    position: relative;
    margin-top: -10px;
  }
  .words {
    display: grid;
    gap: 7px;
    padding: 8px 10px 10px;
  }
  .words h2 {
    margin: 0;
  }
  @keyframes drop {
    from {
      translate: 0 -40px;
      opacity: 0;
    }
  }
</style>
