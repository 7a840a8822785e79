<!-- The trodden square in front of a hole. -->
<svelte:options namespace="svg" />

<script lang="ts">
  const PRINTS = ['28 30) rotate(-20', '66 26) rotate(25', '44 56) rotate(10', '74 68) rotate(-15', '24 76) rotate(30'];
</script>

<rect x="5" y="5" width="90" height="90" rx="22" fill="#6b4a30" opacity=".16" />
{#each PRINTS as place (place)}
  <g transform="translate({place})" fill="#6b4a30" opacity=".5">
    <ellipse rx="5.5" ry="4.5" />
    <path d="M-7-6h.1M-2.5-9.5h.1M2.5-9.5h.1M7-6h.1" stroke="#6b4a30" stroke-width="4" stroke-linecap="round" />
  </g>
{/each}
