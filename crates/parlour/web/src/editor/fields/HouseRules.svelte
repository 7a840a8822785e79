<!-- @component Every setting of a game, as the server describes them. -->
<script lang="ts">
  import { keepAsking } from '../../api/keepAsking.svelte';
  import { listScenarios, type Settings } from '../../api/lobby';
  import SettingField from '../../shell/new/SettingField.svelte';
  import Rulebook from '../../shell/rulebook/Rulebook.svelte';
  import { pathText } from '../path';
  import type { Work } from '../work.svelte';

  interface Props {
    game: string;
    values: Settings;
    onchoose: (name: string, value: unknown) => void;
    /** The draft whose problems to show, in an editor. */
    work?: Work;
  }

  const { game, values, onchoose, work }: Props = $props();
  const listing = keepAsking(listScenarios);
  const listed = $derived(listing.answer);
  let rule = $state<string | null>(null);
</script>

{#if listed?.ok}
  {#each listed.value.find((entry) => entry.game === game)?.settings ?? [] as setting (setting.name)}
    <SettingField
      {setting}
      value={values[setting.name]}
      error={work?.problemsIn(['settings', setting.name])[0]?.message}
      path={pathText(['settings', setting.name])}
      onchoose={(value) => onchoose(setting.name, value)}
      onrule={(id) => (rule = id)}
    />
  {/each}
{:else if listed}<p class="error-text" role="alert">{listed.refusal.message}</p>{/if}
{#if rule}<Rulebook {game} {rule} onclose={() => (rule = null)} />{/if}
