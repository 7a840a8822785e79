<!-- @component In the offline edition, says what only a server can do and how to get one. -->
<script lang="ts">
  import { transport } from '../api/transport';

  /** Where the program is published, if the site's builder said. */
  const downloads: string | undefined = import.meta.env.VITE_PARLOUR_DOWNLOADS;
</script>

{#if transport.onDevice}
  <p class="aside-text">
    To invite other devices or seat a language model, run
    {#if downloads}
      <a href={downloads} target="_blank" rel="noreferrer">the free Parlour program</a> on a computer.
    {:else}
      the free Parlour program on a computer, as its README explains.
    {/if}
  </p>
{/if}

<style>
  a {
    color: var(--velvet);
  }
</style>
