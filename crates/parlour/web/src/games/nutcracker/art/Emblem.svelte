<!-- @component One of the cast, always the same for the same title. -->
<script lang="ts">
  import Portrait from './Portrait.svelte';

  const { title }: { title: string } = $props();
  const KINDS = ['prince', 'king', 'soldiers', 'mice', 'clara'] as const;
  const sum = $derived([...title].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
</script>

<Portrait kind={KINDS[sum % KINDS.length]} />
