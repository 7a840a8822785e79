<!-- @component The presets, and behind them every setting. -->
<script lang="ts">
  import ChoiceCard from './ChoiceCard.svelte';
  import type { Plan } from './plan.svelte';
  import SettingField from './SettingField.svelte';
  import { differences } from './settings';

  const { plan, onrule }: { plan: Plan; onrule: (rule: string) => void } = $props();
  const { about, settings, values, unused = [] } = $derived(plan.usual);
  const chosen = $derived(about.presets.find((preset) => !differences(preset.settings, plan.settings, values).length));
  const changed = $derived(differences(plan.settings, {}, values));
  const shown = $derived(settings.filter(({ name }) => !unused.includes(name) || name in plan.settings));
  let open = $state(false);

  $effect(() => {
    if (settings.some(({ name }) => plan.errorAt(`settings.${name}`))) open = true;
  });
</script>

{#if about.presets.length > 1}
  <div class="choice-cards" role="radiogroup" aria-label="Presets">
    {#each about.presets as preset (preset.title)}
      <ChoiceCard
        name="preset"
        title={preset.title}
        checked={preset === chosen}
        onchoose={() => (plan.settings = { ...preset.settings })}
      >
        {preset.blurb}
      </ChoiceCard>
    {/each}
  </div>
{/if}

<details bind:open>
  <summary>Every setting{changed.length ? ` (${changed.length} changed)` : ''}</summary>
  <div class="stack">
    {#each open ? shown : [] as setting (setting.name)}
      <SettingField
        {setting}
        value={plan.settings[setting.name] ?? values[setting.name]}
        changed={changed.includes(setting.name)}
        error={plan.errorAt(`settings.${setting.name}`)}
        onchoose={(value) => (plan.settings[setting.name] = value)}
        {onrule}
      />
    {/each}
  </div>
</details>

<style>
  summary {
    color: var(--velvet);
  }
  .stack {
    gap: 14px;
  }
</style>
