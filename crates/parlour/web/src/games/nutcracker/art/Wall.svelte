<!-- The strip behind the floor, from (0, 0), 100 high and `length` squares long, with the floor along the bottom. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Backdrop } from '../../../generated/nutcracker';
  import { paint } from './palette';

  /** `night` runs from 0 at midnight to 1 at dawn. */
  const { backdrop, length, night }: { backdrop: Backdrop; length: number; night: number } = $props();
  const width = $derived(length * 100);
  /** `path` in every square. It must use relative commands only. */
  const repeated = (path: string): string => Array.from({ length }, (_, i) => `M${i * 100} 0${path}`).join('');
  /** The wall, and the skirting at its foot. */
  const COLOURS = {
    salon: ['#1d4a48', '#f3dfb4'],
    attic: ['#4a3428', '#8b6a45'],
    kitchen: ['#e9d9b4', '#8a5028'],
    forest: ['#1b2559', '#ffffff'],
    sweets: ['#f7b6cd', '#6b3a1c'],
  };
  const [wall, skirting] = $derived(COLOURS[backdrop]);
</script>

<path d="M0 0h{width}v100H0z" fill={wall} />
{#if backdrop === 'salon'}
  <path d="M0 50h{width}" stroke="#255a56" stroke-width="100" stroke-dasharray="12.5" />
{:else if backdrop === 'attic'}
  <path d="M0 18h{width}M0 40h{width}M0 62h{width}" stroke="#35241c" stroke-width="2" />
  <path d={repeated('m30 0h16l-24 86h-16z')} fill="#76563a" stroke={paint.ink} stroke-width="2" />
  <path
    d={repeated('m46 0l20 20m-20-20-4 28m26-28q-4 14-24 18m14-18q-3 7-13 9')}
    fill="none"
    stroke="#e9e6ee"
    opacity=".4"
  />
{:else if backdrop === 'kitchen'}
  <path d="M0 66h{width}" stroke="#7fa9cf" stroke-width="40" />
  <path d="M0 66h{width}" stroke="#eaf3fa" stroke-width="40" stroke-dasharray="2 23" />
  <path d="M0 46h{width}M0 66h{width}" stroke="#eaf3fa" stroke-width="2" />
{:else if backdrop === 'forest'}
  <path d="M0 0h{width}v100H0z" fill="#ffb98a" opacity={night ** 3} />
  <path d={repeated('m12 14h.1m38-6h.1m30 18h.1')} stroke="#fff3b0" stroke-width="3" stroke-linecap="round" />
  <path
    d={repeated('m0 90l14-24h-7l13-20h-5l11-22 11 22h-5l13 20h-7l12 20 14-18h-6l17-32 17 32h-6l14 22z')}
    fill="#1c6b50"
  />
  <path d={repeated('m26 24l7 14-7-3-7 3zm49 12l8 15-8-3-8 3z')} fill={paint.white} />
{:else}
  <path d="M0 50h{width}" stroke="#fff1f5" stroke-width="100" stroke-dasharray="25" />
  <path d={repeated('h100v12q-8 22-17 0-8 10-16 0-9 30-17 0-8 12-17 0-8 22-16 0-9 10-17 0z')} fill="#8a4a2a" />
{/if}
<path d="M0 86h{width}v14H0z" fill={skirting} stroke={backdrop === 'forest' ? 'none' : '#a9743c'} stroke-width="2" />
<path d="M0 100h{width}v7H0z" fill={paint.ink} opacity=".14" />
