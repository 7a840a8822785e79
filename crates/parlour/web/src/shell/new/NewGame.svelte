<!-- @component `#/new/SCENARIO?settings=JSON&level=LEVEL`, or `#/new` for a scenario that another page has offered. -->
<script lang="ts">
  import { accepted, refused, type Answer } from '../../api/answer';
  import { keepAsking } from '../../api/keepAsking.svelte';
  import { describe } from '../../api/lobby';
  import { games } from '../../games';
  import Notice from '../Notice.svelte';
  import { offeredScenario, type Route } from '../route';
  import { keptChoices } from './choices';
  import Form from './Form.svelte';
  import { Plan } from './plan.svelte';
  import { readSettings } from './settings';

  const { route }: { route: Route } = $props();

  async function prepare(): Promise<Answer<Plan>> {
    const text = offeredScenario();
    const source = route.path.length ? { scenario: route.path[0] } : text !== null && { text };
    const settings = readSettings(route.query.get('settings'));
    if (!source) return refused({ error: 'No scenario has been chosen.' });
    if (!settings) return refused({ error: 'The settings in this link cannot be read. It may have been cut short.' });
    const answer = await describe(source);
    if (!answer.ok) return answer;
    // The table is fetched while the choices are made. If that fails, it says so when it is wanted.
    void Promise.allSettled([import('../table/TablePage.svelte'), games.get(answer.value.game)?.play()]);
    return accepted(Object.assign(new Plan(source, answer.value, settings, route.query.get('level')), keptChoices()));
  }

  const plan = keepAsking(prepare);
</script>

{#if !plan.answer}
  <div class="wallpaper"></div>
{:else if plan.answer.ok}
  <Form plan={plan.answer.value} />
{:else}
  <Notice title="This game cannot be set up" text={plan.answer.refusal.message} />
{/if}
