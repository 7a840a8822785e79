<!-- @component A scenario’s own dice and procedure (M20 to M22). -->
<script lang="ts">
  import Field from '../../../editor/fields/Field.svelte';
  import type { Path } from '../../../editor/path';
  import { theWork } from '../../../editor/work.svelte';
  import type { MatrixDraft } from '../draft';
  import { phrases } from './lists';
  import Rows from './Rows.svelte';

  const { draft }: { draft: MatrixDraft } = $props();
  const work = theWork();
  const at = (...keys: string[]): Path => ['procedure', ...keys];
  const bonus = $derived(draft.procedure?.bonus);
  const nameBonus = (name: unknown): void => work.set(name ? at('bonus', 'name') : at('bonus'), name);
</script>

{#snippet cue(path: Path)}
  <Field path={[...path, 'prompt']} label="What the referee is asked to tell" kind="line" />
  {#if bonus}<Field path={[...path, 'earns']} label="{bonus.name} that it earns" kind="number" empty="0" />{/if}
{/snippet}

<p class="aside-text">Leave all this empty for the usual game. Only what you fill in appears at the table.</p>
<h2 class="ruled">Dice</h2>
<div class="abreast">
  <Field path={at('dice')} label="Dice" kind="line" empty="The usual" />
  <Field path={at('needs')} label="Succeeds on" kind="number" empty="Even odds" />
</div>
<p class="aside-text">
  Write 1d20 or 3d6+1; 2d6kh1 or 2d6kl1 to keep the highest or lowest; 5d6>=5 to count each 5 or more; or none.
</p>
<h3>Ratings of your own, strongest first</h3>
<Rows path={at('ratings')} noun="rating" blank={{ name: 'Likely' }}>
  {#snippet row(path)}
    <div class="abreast">
      <Field path={[...path, 'name']} label="Name" kind="line" required />
      <Field path={[...path, 'dice']} label="Its dice" kind="line" empty="As above" />
      <Field path={[...path, 'needs']} label="Needs" kind="number" empty="As above" />
    </div>
    <Field path={[...path, 'fails']} label="It always fails" kind="flag" />
  {/snippet}
</Rows>
<h3>Bands of results</h3>
<Rows path={at('bands')} noun="band" blank={{ name: 'Success' }}>
  {#snippet row(path)}
    <div class="abreast">
      <Field path={[...path, 'name']} label="Name" kind="line" required />
      <Field path={[...path, 'from']} label="From a total of" kind="number" />
      <Field path={[...path, 'margin']} label="Or a margin of" kind="number" />
    </div>
    {@render cue(path)}
  {/snippet}
</Rows>
<h3>Special throws</h3>
<Rows path={at('specials')} noun="special" blank={{ name: 'A twist', on: 'doubles' }}>
  {#snippet row(path)}
    <div class="abreast">
      <Field path={[...path, 'name']} label="Name" kind="line" required />
      <Field path={[...path, 'on']} label="On" kind="one" options={['doubles', 'highest', 'lowest']} />
    </div>
    {@render cue(path)}
  {/snippet}
</Rows>

<h2 class="ruled">The argument form</h2>
<div class="abreast">
  <Field path={at('labels', 'action')} label="First box" kind="line" empty="What happens next?" />
  <Field path={at('labels', 'outcome')} label="Second box" kind="line" empty="None" />
  <Field path={at('labels', 'reason')} label="A reason" kind="line" empty="Reason" />
</div>

<h2 class="ruled">Turns</h2>
<Field path={at('arguments')} label="Arguments for each player in a turn" kind="number" empty="1" />
<Field path={at('practice')} label="Begin with a practice turn" kind="flag" />
<Field path={at('dates')} {...phrases('What each turn is called', 'Monday')} />

<h2 class="ruled">More ways to argue</h2>
<div class="abreast">
  <Field path={at('joint')} label="Joint arguments: each partner adds" kind="number" empty="Not allowed" />
  <Field path={at('projects')} label="Projects: the most successes" kind="number" empty="No projects" />
</div>
<Field path={at('saving')} label="Whoever a success would hurt gets a saving argument" kind="flag" />
<Field path={at('bonus', 'name')} label="A bonus to earn and spend" kind="line" empty="None" onset={nameBonus} />
{#if bonus}
  <div class="abreast">
    <Field path={at('bonus', 'worth')} label="Each adds" kind="number" empty="1" />
    <Field path={at('bonus', 'start')} label="Start with" kind="number" empty="0" />
    <Field path={at('bonus', 'most')} label="Hold at most" kind="number" empty="3" />
  </div>
  <Field path={at('bonus', 'on_failure')} label="A failed argument earns one" kind="flag" />
{/if}

<h2 class="ruled">Finer points</h2>
<Field path={at('charges')} label="Evidence is of one crime, and an arrest’s charge must fit it" kind="flag" />
<Field path={at('colour')} label="The computer referee records words with no effect as colour" kind="flag" />
