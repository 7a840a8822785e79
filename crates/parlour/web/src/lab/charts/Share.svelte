<!-- @component A share of the games as a slim bar, with its interval and its figure. -->
<script lang="ts">
  import type { Estimate } from '../../generated/lab';
  import { percent, range } from '../words';
  import { along } from './scales';
  import Whisker from './Whisker.svelte';

  const { share, colour }: { share: Estimate; colour: string } = $props();
</script>

<span class="share" title="95% interval: {range(share)}%">
  <svg height="22" aria-hidden="true">
    <rect class="track" width="100%" y="5" height="10" rx="2" />
    <rect width={along(share.value)} y="5" height="10" rx="2" fill={colour} />
    {#if share.high - share.low > 0.01}<Whisker low={share.low} high={share.high} y={19} cap={2} />{/if}
  </svg>
  <b>{share.value === 1 ? '100%' : percent(share.value)}</b><span class="visually-hidden">
    , likely {range(share)}%
  </span>
</span>

<style>
  .share {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
  }
  svg {
    flex: 1;
    width: 0;
    overflow: visible;
    color: var(--ink-soft);
  }
  .track {
    fill: var(--paper-shade);
  }
  b {
    width: 3.6em;
    font-weight: 600;
    text-align: right;
  }
</style>
