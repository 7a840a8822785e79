<!-- The swagged pelmet of the proscenium: as wide as its parent, and 34 pixels deep. -->
<script lang="ts">
  import { paint } from './palette';

  const id = $props.id();
</script>

<svg width="100%" height="34" aria-hidden="true">
  <pattern {id} x="50%" width="84" height="34" patternUnits="userSpaceOnUse">
    <path d="M0 0h84v12Q42 48 0 12z" fill="#b01c2e" />
    <path d="M6 8q36 26 72 0M18 7q24 12 48 0" fill="none" stroke="#7d1122" stroke-width="2.5" />
    <path d="M0 12q42 36 84 0" fill="none" stroke={paint.gold} stroke-width="3" />
    <path d="M0 0h84v7H0zM0 14l4 14h-4zM84 14l-4 14h4z" fill={paint.gold} />
    <path d="M0 3.5h84" stroke={paint.brass} stroke-width="3" stroke-dasharray="3 4" />
  </pattern>
  <rect width="100%" height="34" fill="url(#{id})" />
</svg>

<style>
  svg {
    display: block;
  }
</style>
