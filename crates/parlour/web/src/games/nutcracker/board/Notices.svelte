<!-- What stays in sight wherever the view goes: the cry for Clara while she is held, and the clock while its wall is hidden. -->
<script lang="ts">
  import Cameo from '../art/Cameo.svelte';
  import Clock from '../art/Clock.svelte';
  import Portrait from '../art/Portrait.svelte';
  import type { Cell } from './camera';

  interface Props {
    plea: string | undefined;
    clock: string | undefined;
    /** Each of `x` and `y` is 0 or 1. */
    corner: Cell;
  }
  const { plea, clock, corner }: Props = $props();
</script>

<div
  style:justify-content={corner.x ? 'flex-end' : 'flex-start'}
  style:align-items={corner.y ? 'flex-end' : 'flex-start'}
>
  {#if plea}<p class="plea"><Portrait kind="clara" pose="captive" />{plea}</p>{/if}
  {#if clock}<p aria-hidden="true"><Cameo><Clock /></Cameo>{clock}</p>{/if}
</div>

<style>
  div {
    --cameo: 1.4em;
    position: absolute;
    inset: 3px;
    display: flex;
    gap: 4px;
    font: 700 clamp(13px, 2.4vmin, 22px) / 1.5 var(--sans);
    pointer-events: none;
  }
  p {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 0 0.6em 0 0.35em;
    border: 2px solid var(--gilt);
    border-radius: 1em;
    background: #2a1820;
    color: #ffe36e;
  }
  .plea {
    border-color: #fff;
    background: #c4121f;
    box-shadow: 0 1px 4px #0009;
    color: #fff;
    font-size: 1.15em;
  }
</style>
