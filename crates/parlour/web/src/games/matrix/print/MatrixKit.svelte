<!-- @component Everything that a Matrix Game needs on a real table. -->
<script lang="ts">
  import type { Reference } from '../../../generated/matrix';
  import type { KitProps } from '../../entry';
  import type { MatrixDraft } from '../draft';
  import Cutouts from '../../../print/Cutouts.svelte';
  import { INDEX_CARD, upTo } from '../../../print/paper';
  import Briefs from './Briefs.svelte';
  import CardFace from './CardFace.svelte';
  import Counters from './Counters.svelte';
  import { deckOf } from './deck';
  import Form from './Form.svelte';
  import MapSheet from './MapSheet.svelte';
  import RefereeSheet from './RefereeSheet.svelte';
  import Situation from './Situation.svelte';

  const { draft, reference, parts }: KitProps<MatrixDraft, Reference> = $props();
  const labels = $derived(draft.procedure?.labels);
  const slip = $derived({
    'Player and turn': 1,
    [labels?.action ?? 'What happens']: labels?.outcome ? 2 : 4,
    ...(labels?.outcome && { [labels.outcome]: 2 }),
    [labels?.reason ?? 'Because']: 3,
    ...(draft.characters?.length && { 'Hide it under': 1 }),
    'Needs, and threw': 1,
  });
</script>

{#if parts.includes('cards')}
  <Cutouts items={deckOf(draft)} size={INDEX_CARD}>
    {#snippet face(card)}<CardFace {...card} />{/snippet}
  </Cutouts>
{/if}
{#if parts.includes('blanks')}
  <Cutouts items={['character', 'character', 'place', 'treasure']} size={INDEX_CARD}>
    {#snippet face(kind)}<Form {kind} prompts={{ Name: 1, Description: 9, Where: 1 }} />{/snippet}
  </Cutouts>
{/if}
{#if parts.includes('slips')}
  <Cutouts items={upTo(8)} size={INDEX_CARD}>
    {#snippet face()}<Form
        kind={draft.settings.order === 'by-the-turn' ? 'submission' : 'secret argument'}
        prompts={slip}
      />{/snippet}
  </Cutouts>
{/if}
{#if parts.includes('counters')}<Counters {draft} />{/if}
{#if parts.includes('map')}<MapSheet {draft} />{/if}
{#if parts.includes('situation')}<Situation {draft} />{/if}
{#if parts.includes('briefs')}<Briefs {draft} />{/if}
{#if parts.includes('referee')}<RefereeSheet {draft} {reference} />{/if}
