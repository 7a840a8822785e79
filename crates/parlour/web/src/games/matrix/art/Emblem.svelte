<script lang="ts">
  import Picture from './Picture.svelte';

  const { title }: { title: string } = $props();
</script>

<Picture kind="character" name={title} />
