<script lang="ts">
  import './matrix.css';
  import { fetchPictures, picturedIn } from './art/pictures.svelte';
  import Page from './Page.svelte';
  import { Seat, provideSeat, type MatrixTable } from './seat.svelte';

  const { table }: { table: MatrixTable } = $props();
  // svelte-ignore state_referenced_locally
  provideSeat(new Seat(table));
  let width = $state(innerWidth);
  $effect(() => void fetchPictures(picturedIn(table.view), table.picture));
</script>

<div class="matrix" data-busy={table.busy} bind:clientWidth={width}><Page {width} /></div>

<style>
  div {
    height: 100%;
  }
</style>
