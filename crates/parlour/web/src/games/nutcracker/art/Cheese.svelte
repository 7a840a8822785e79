<!-- A wedge of hard yellow cheese. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';
</script>

<g {...outline} stroke-width="4">
  <path d="M8 48 66 18q22 6 26 30z" fill="#ffec94" />
  <path d="M8 48h84v34H8V72a6 6 0 0 0 0-12z" fill={paint.cheese} />
  <g fill={paint.brass} stroke="none">
    <circle cx="32" cy="64" r="6" />
    <circle cx="56" cy="71" r="4.5" />
    <circle cx="75" cy="61" r="7" />
    <ellipse cx="62" cy="35" rx="7" ry="3.5" />
  </g>
</g>
