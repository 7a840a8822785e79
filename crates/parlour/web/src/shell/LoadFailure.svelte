<!-- @component In place of a page whose code could not be fetched. -->
<script lang="ts">
  import Notice from './Notice.svelte';
</script>

<Notice title="This page did not load" text="The server may be out of reach, or may have been updated.">
  <button class="btn primary" onclick={() => location.reload()}>Try again</button>
</Notice>
