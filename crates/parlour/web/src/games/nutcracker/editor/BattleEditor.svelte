<!-- @component A toy battle's forms, beside its board. -->
<script lang="ts">
  import type { Backdrop, Missing, Names, UsualWin } from '../../../generated/nutcracker';
  import { capitalised } from '../../../ui/words';
  import type { BattleDraft } from '../draft';
  import Faults from '../../../editor/fields/Faults.svelte';
  import Field from '../../../editor/fields/Field.svelte';
  import HouseRules from '../../../editor/fields/HouseRules.svelte';
  import Tabs, { type Parts } from '../../../editor/fields/Tabs.svelte';
  import { theWork } from '../../../editor/work.svelte';
  import Cameo from '../art/Cameo.svelte';
  import Flooring from '../art/Flooring.svelte';
  import Obstacle from '../art/Obstacle.svelte';
  import { FLOORS, OBSTACLES, say } from '../words';
  import { doingWithout } from './brushes';
  import Entries from './Entries.svelte';
  import Painter from './Painter.svelte';
  import Swatches from './Swatches.svelte';

  const { draft }: { draft: BattleDraft } = $props();
  const work = theWork();
  const id = $props.id();
  const PARTS: Parts = {
    Battle: ['title', 'blurb', 'backdrop', 'forces', 'presents', 'without', 'alarm', 'shoes'],
    Troops: ['kinds', 'figures', 'cannon'],
    Ground: ['terrain', 'things'],
    Goals: ['goals', 'endings'],
    Story: ['story'],
    Names: ['names'],
    Rules: ['settings'],
  };
  const BACKDROPS = (Object.keys(FLOORS) as Backdrop[]).map((one): [Backdrop, string] => [one, capitalised(one)]);
  const CAST: [Missing, string][] = [
    ['clara', '{clara}'],
    ['prince', '{prince}'],
    ['king', '{king}'],
    ['tree', 'The tree'],
    ['door', 'The door'],
  ];
  const WINS: [UsualWin, string][] = [
    ['carried-off', 'The {mice} win by dragging {clara} into {kitchen}'],
    ['king-beaten', 'The {toys} win by beating {king} in a duel'],
    ['driven-off', 'The {toys} win by driving the {mice} away'],
  ];
  const endings = $derived(draft.endings ?? WINS.map(([win]) => win));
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

{#snippet tick(label: string, isOn: boolean, onturn: (on: boolean) => void)}
  <label class="check"><input type="checkbox" bind:checked={() => isOn, onturn} />{say(draft.names, label)}</label>
{/snippet}

<div class="pane stack"><Painter {draft} /></div>
<div class="pane stack forms">
  <Tabs parts={PARTS} bind:open />
  {#if open === 'Names'}
    <p class="aside-text">Write each as it would stand in the middle of a sentence: “the Prince”.</p>
    {#each Object.entries(NAMES) as [key, label] (key)}
      <Field path={['names', key]} {label} kind="line" required />
    {/each}
  {:else if open === 'Troops'}
    <Entries {draft} list="kinds" />
    <Entries {draft} list="figures" />
    <Entries {draft} list="cannon" />
  {:else if open === 'Ground'}
    <Entries {draft} list="terrain" />
    <Entries {draft} list="things" />
  {:else if open === 'Goals'}
    <Entries {draft} list="goals" />
    <fieldset data-path="endings">
      <legend class="caption">The usual ways to win, where the cast allows</legend>
      {#each WINS as [win, label] (win)}
        {@render tick(label, endings.includes(win), (on) =>
          work.set(['endings'], [...endings.filter((other) => other !== win), ...(on ? [win] : [])]),
        )}
      {/each}
      <p class="aside-text">What happens at dawn is under Rules.</p>
    </fieldset>
  {:else if open === 'Story'}
    <p class="aside-text">A few lines to read aloud.</p>
    <Field path={['story', 'opening']} label="As the curtain rises" kind="prose" />
    <Field path={['story', 'toys_win']} label="If the {draft.names.toys} win" kind="prose" />
    <Field path={['story', 'mice_win']} label="If the {draft.names.mice} win" kind="prose" />
  {:else if open === 'Rules'}
    <Faults path={['settings']} only />
    <HouseRules
      {work}
      game="nutcracker"
      values={draft.settings}
      onchoose={(name, value) => work.set(['settings', name], value)}
    />
  {:else}
    <Field path={['title']} label="Title" kind="line" required />
    <Field path={['blurb']} label="Invitation" kind="prose" hint="A sentence or two that make people want to play." />
    <Swatches
      label="Backdrop"
      choices={BACKDROPS}
      isChosen={(one) => one === (draft.backdrop ?? 'salon')}
      onchoose={(one) => work.set(['backdrop'], one)}
    >
      {#snippet picture(backdrop)}
        <Cameo>
          <g transform="scale(.5)"><Flooring {backdrop} id="{id}-{backdrop}" columns={2} rows={2} /></g>
          <g transform="translate(15 15) scale(.7)"><Obstacle {backdrop} /></g>
        </Cameo>
      {/snippet}
    </Swatches>
    <fieldset class="cast" data-path="without">
      <legend class="caption">In this battle</legend>
      {#each CAST as [missing, label] (missing)}
        {@render tick(label, !draft.without?.includes(missing), (on) => work.change(doingWithout(draft, missing, !on)))}
      {/each}
    </fieldset>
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
      label="{capitalised(OBSTACLES[draft.backdrop ?? 'salon'])}s scattered at random"
      kind="number"
      empty="0"
      hint="These fall round the tree afresh for each game, besides any that you paint."
    />
    <div class="abreast">
      <Field path={['alarm']} label="Enemies in before the box opens" kind="number" empty="3" />
      <Field path={['shoes']} label="Shoes to throw" kind="number" empty="2" />
    </div>
  {/if}
</div>

<style>
  .cast label {
    display: inline-flex;
    margin-right: 16px;
  }
  @media (width >= 960px) {
    .forms {
      order: -1;
    }
  }
</style>
