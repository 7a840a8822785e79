<!-- @component Stands in for a dialog whose code could not be fetched. A browser tries again only after a reload. -->
<script lang="ts">
  import Confirm from './Confirm.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Confirm
  title="That did not load"
  text="The server may be out of reach, or may have been updated."
  verb="Reload"
  onconfirm={() => location.reload()}
  {onclose}
/>
