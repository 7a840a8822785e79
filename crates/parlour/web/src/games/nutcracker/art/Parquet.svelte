<!-- The salon floor, from (0, 0), 100 units to a square. `id` names its pattern, once to a page. -->
<svelte:options namespace="svg" />

<script lang="ts">
  const { columns, rows, id }: { columns: number; rows: number; id: string } = $props();
</script>

<pattern {id} width="200" height="200" patternUnits="userSpaceOnUse">
  <path d="M0 0h200v200H0z" fill="#efcf9a" />
  <path d="M100 0h100v100H0v100h100z" fill="#dfb577" />
  <path
    d="M0 25h100v25H0zM100 150h100v25H100zM0 75h100v25H0zM100 100h100v25H100zM125 0h25v100h-25zM175 0h25v100h-25zM0 100h25v100H0zM50 100h25v100H50z"
    fill="#8a5028"
    opacity=".055"
  />
  <path
    d="M0 25h100M0 50h100M0 75h100M100 125h100M100 150h100M100 175h100M125 0v100M150 0v100M175 0v100M25 100v100M50 100v100M75 100v100"
    stroke="#8a5028"
    opacity=".14"
  />
  <path d="M0 0h200v200H0zM100 0v200M0 100h200" fill="none" stroke="#a9743c" stroke-width="2" />
</pattern>
<rect width={columns * 100} height={rows * 100} fill="url(#{id})" />
