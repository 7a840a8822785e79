<!-- @component `#/new/SCENARIO?settings=JSON&level=LEVEL`, or `#/new` for a scenario that another page has offered. -->
<script lang="ts">
  import { describe } from '../../api/lobby';
  import Notice from '../Notice.svelte';
  import { offeredScenario, type Route } from '../route';
  import Form from './Form.svelte';
  import { Plan } from './plan.svelte';
  import { readSettings } from './settings';

  const { route }: { route: Route } = $props();

  async function prepare(): Promise<Plan | string> {
    const text = offeredScenario();
    const source = route.path.length ? { scenario: route.path[0] } : text !== null && { text };
    const settings = readSettings(route.query.get('settings'));
    if (!source) return 'No scenario has been chosen.';
    if (!settings) return 'The settings in this link cannot be read. They should be a JSON object.';
    const answer = await describe(source);
    return answer.ok ? new Plan(source, answer.value, settings, route.query.get('level')) : answer.refusal.message;
  }
</script>

{#await prepare()}
  <div class="wallpaper"></div>
{:then plan}
  {#if typeof plan === 'string'}
    <Notice title="This game cannot be set up" text={plan} />
  {:else}
    <Form {plan} />
  {/if}
{/await}
