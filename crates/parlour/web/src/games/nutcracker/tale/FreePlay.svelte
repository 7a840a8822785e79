<!-- A whole battle, chosen by pictures: where, which side, and against whom. It is played by the family rule. -->
<script lang="ts">
  import type { Side } from '../../../generated/nutcracker';
  import type { Sitter } from '../../../shell/new/seating';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { Picture } from '../child/picture';
  import PictureButton from '../child/PictureButton.svelte';
  import { voice } from '../child/voice.svelte';
  import type { Battle } from './start';

  const { onbegin, onclose }: { onbegin: (battle: Battle) => void; onclose: () => void } = $props();
  type Choice<T> = [value: T, words: string, pictures: Picture[]];

  let scenario = $state('nutcracker');
  let side: Side = $state('toys');
  let opponent: Sitter = $state('computer:gentle');

  const PLACES: Choice<string>[] = [
    ['nutcracker', 'Under the Christmas tree', ['tree']],
    ['attic', 'Up in the attic', [{ kind: 'mice', troop: { picture: 'rat' } }]],
    ['forest', 'In the snowy wood', [{ kind: 'soldiers', troop: { picture: 'hussar' } }]],
  ];
  const SIDES: Choice<Side>[] = [
    ['toys', 'Be the Toys', [{ kind: 'clara' }, { kind: 'prince' }]],
    ['mice', 'Be the Mice', [{ kind: 'king' }, { kind: 'mice' }]],
  ];
  const opponents = $derived.by((): Choice<Sitter>[] => {
    const [kind, leader] = side === 'toys' ? (['mice', 'king'] as const) : (['soldiers', 'prince'] as const);
    return [
      ['computer:gentle', 'Against a sleepy one', [{ kind, pose: 'stunned' }]],
      ['computer:quick', 'Against a quick one', [{ kind }]],
      ['computer:strong', 'Against a very clever one', [{ kind: leader }]],
      ['here', 'Against a friend', ['friends']],
    ];
  });
</script>

{#snippet row<T>(name: string, choices: Choice<T>[], chosen: T, choose: (value: T) => void)}
  <div role="group" aria-label={name}>
    {#each choices as [value, words, pictures] (value)}
      <PictureButton
        label={words}
        of={pictures}
        aria-pressed={value === chosen}
        onpress={() => {
          choose(value);
          voice.say(words);
        }}
      />
    {/each}
  </div>
{/snippet}

<Dialog title="A battle of your own" {onclose}>
  {@render row('Place', PLACES, scenario, (value) => (scenario = value))}
  {@render row('Side', SIDES, side, (value) => (side = value))}
  {@render row('Opponent', opponents, opponent, (value) => (opponent = value))}
  <div>
    <PictureButton
      label="Begin"
      of={['play']}
      tone="go"
      onpress={() => onbegin({ scenario, side, opponent, settings: { unsaved_prince: 'breaks' } })}
    />
  </div>
</Dialog>

<style>
  div {
    --button: clamp(56px, min(17vw, 12dvh), 88px);
    display: flex;
    justify-content: center;
    gap: 8px;
    padding: 10px 0 12px;
  }
  div + div {
    border-top: 2px dotted var(--rule);
  }
</style>
