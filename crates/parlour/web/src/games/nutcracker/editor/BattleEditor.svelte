<!-- @component A toy battle's forms, beside its board. -->
<script lang="ts">
  import type { Names } from '../../../generated/nutcracker';
  import type { BattleDraft } from '../draft';
  import Faults from '../../../editor/fields/Faults.svelte';
  import Field from '../../../editor/fields/Field.svelte';
  import HouseRules from '../../../editor/fields/HouseRules.svelte';
  import Tabs, { type Parts } from '../../../editor/fields/Tabs.svelte';
  import { theWork } from '../../../editor/work.svelte';
  import Painter from './Painter.svelte';

  const { draft }: { draft: BattleDraft } = $props();
  const work = theWork();
  const PARTS: Parts = { Battle: ['title', 'blurb', 'forces', 'presents'], Names: ['names'], Rules: ['settings'] };
  const NAMES: Record<keyof Names, string> = {
    clara: 'Whom they fight over',
    prince: 'The defenders’ leader',
    soldier: 'One defender',
    soldiers: 'Several defenders',
    toys: 'The defending side',
    king: 'The raiders’ leader',
    mouse: 'One raider',
    mice: 'Several raiders, and their side',
    kitchen: 'What lies behind the door',
  };
  let open = $state('Battle');
</script>

<div class="pane stack"><Painter {draft} /></div>
<div class="pane stack forms">
  <Tabs parts={PARTS} bind:open />
  {#if open === 'Names'}
    <p class="aside-text">Write each as it would stand in the middle of a sentence: “the Prince”.</p>
    {#each Object.entries(NAMES) as [key, label] (key)}
      <Field path={['names', key]} {label} kind="line" required />
    {/each}
  {:else if open === 'Rules'}
    <Faults path={['settings']} />
    <HouseRules
      game="nutcracker"
      values={draft.settings}
      onchoose={(name, value) => work.set(['settings', name], value)}
    />
  {:else}
    <Field path={['title']} label="Title" kind="line" required />
    <Field path={['blurb']} label="Invitation" kind="prose" hint="A sentence or two that make people want to play." />
    <h2 class="ruled">Forces</h2>
    <p class="aside-text">Whoever is not painted on the board starts in the box, or behind the door.</p>
    <div class="abreast" data-path="forces">
      <Field path={['forces', 'soldiers']} label="How many {draft.names.soldiers}" kind="number" empty="20" />
      <Field path={['forces', 'mice']} label="How many {draft.names.mice}" kind="number" empty="25" />
    </div>
    <Faults path={['forces']} only />
    <Field path={['forces', 'cannon']} label="The {draft.names.toys} have a cannon" kind="flag" />
    <Field
      path={['presents']}
      label="Presents scattered at random"
      kind="number"
      empty="0"
      hint="These fall round the tree afresh for each game, besides any that you paint."
    />
  {/if}
</div>

<style>
  @media (width >= 960px) {
    .forms {
      order: -1;
    }
  }
</style>
