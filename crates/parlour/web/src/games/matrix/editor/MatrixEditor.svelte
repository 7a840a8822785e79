<!-- @component A Matrix Game's forms, beside its map. On a narrow screen the map is one more part. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { MatrixDraft } from '../draft';
  import Faults from '../../../editor/fields/Faults.svelte';
  import Field from '../../../editor/fields/Field.svelte';
  import HouseRules from '../../../editor/fields/HouseRules.svelte';
  import Tabs, { type Parts } from '../../../editor/fields/Tabs.svelte';
  import type { Path } from '../../../editor/path';
  import { theWork } from '../../../editor/work.svelte';
  import CastImport from './CastImport.svelte';
  import Entries from './Entries.svelte';
  import Goals from './Goals.svelte';
  import Links from './Links.svelte';
  import { phrases, sidesCanLead, withSidesAsFactions } from './lists';
  import LiveMap from './LiveMap.svelte';
  import OwnPicture from './OwnPicture.svelte';
  import Procedure from './Procedure.svelte';
  import World from './World.svelte';

  const { draft }: { draft: MatrixDraft } = $props();
  const work = theWork();
  const wide = new MediaQuery('min-width: 960px');
  const PARTS: Parts = {
    Story: ['title', 'blurb', 'brief', 'players', 'art', 'questions'],
    Teams: ['factions', 'sides', 'scoring'],
    Places: ['places', 'picture', 'links'],
    Cast: ['characters'],
    Treasures: ['treasures'],
    Counters: ['counters'],
    Tracks: ['tracks'],
    World: ['facts', 'notes', 'injects'],
    Procedure: ['procedure'],
    Rules: ['settings', 'crimes', 'clues', 'traits'],
  };
  let open = $state('Story');
  let importing = $state(false);
  const show = (path: Path): void => void (work.sought = path);
</script>

<div class="pane stack">
  <Tabs parts={wide.current ? PARTS : { ...PARTS, Map: [] }} bind:open />
  {#if open === 'Teams'}
    <Entries {draft} list="factions" />
    <Entries {draft} list="sides">
      {#if sidesCanLead(draft)}
        <button class="btn" onclick={() => work.change(withSidesAsFactions(draft))}>Make these factions</button>
      {/if}
    </Entries>
    {#if draft.sides?.length || draft.scoring?.length}
      <h2 class="ruled">How the sides score</h2>
      <Goals {draft} path={['scoring']} />
    {/if}
  {:else if open === 'Places'}
    <Entries {draft} list="places" />
    <h2 class="ruled">The map</h2>
    <p class="aside-text">Parlour draws one for you. Or use a picture of your own, and pin each place to it.</p>
    <OwnPicture path={['picture']} use="map" />
    <Links {draft} />
  {:else if open === 'Cast'}
    <Entries {draft} list="characters">
      <button class="btn" onclick={() => (importing = true)}>From a spreadsheet…</button>
    </Entries>
  {:else if open === 'Treasures'}
    <Entries {draft} list="treasures" />
  {:else if open === 'Counters'}
    <Entries {draft} list="counters" />
  {:else if open === 'Tracks'}
    <Entries {draft} list="tracks" />
  {:else if open === 'World'}
    <World {draft} />
  {:else if open === 'Procedure'}
    <Procedure {draft} />
  {:else if open === 'Rules'}
    <Faults path={['settings']} only />
    <HouseRules
      {work}
      game="matrix"
      values={draft.settings}
      onchoose={(name, value) => work.set(['settings', name], value)}
    />
    <h2 class="ruled">For computer seats</h2>
    <p class="aside-text">These change no rule. They give computer players more to go on, and better words.</p>
    <Field path={['crimes']} {...phrases('Crimes to allege', 'Spying')} />
    <Field path={['clues']} {...phrases('Evidence to find', 'a letter in cipher')} />
    <Entries {draft} list="traits" />
  {:else if open === 'Map' && !wide.current}
    <LiveMap {draft} onopen={show} />
  {:else}
    <Field path={['title']} label="Title" kind="line" required />
    <Field path={['blurb']} label="Invitation" kind="prose" hint="A sentence or two that make people want to play." />
    <Field
      path={['brief']}
      label="The situation"
      kind="prose"
      hint="Everyone reads this before the first turn. Briefs may use Markdown’s **bold**, *italic*, lists and headings."
    />
    <Field
      path={['players']}
      label="Usual number of players"
      kind="number"
      empty={String(draft.factions?.length || 4)}
      hint="Not counting the referee."
    />
    <Field path={['questions']} {...phrases('Questions for the debrief', 'What surprised you?')} />
    {#if !draft.characters?.length}
      <div><button class="btn" onclick={() => (importing = true)}>Bring in a cast from a spreadsheet…</button></div>
    {/if}
  {/if}
</div>
{#if wide.current}<div class="pane"><LiveMap {draft} onopen={show} /></div>{/if}
{#if importing}<CastImport {draft} onclose={() => (importing = false)} />{/if}
