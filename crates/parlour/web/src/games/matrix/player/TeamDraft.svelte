<!-- @component Keeps one draft in step with the team's: its words, reasons, cited facts and secrecy. It shows nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keepingCaret } from '../../../ui/caret';
  import type { Team } from '../../table';
  import { SHARED_FIELDS, sharedName } from '../argument/shared';
  import { useSeat } from '../seat.svelte';

  const props: { team: Team; key: string } = $props();
  const { team, key } = untrack(() => props);
  const seat = useSeat();
  /** An argument that was sent back starts from what it said, which one member must put in. */
  const seeds = untrack(() => team.leads && !!seat.occasion && !team.draft(sharedName(key, 'text')));

  for (const [field, { read, write }] of Object.entries(SHARED_FIELDS)) {
    const name = sharedName(key, field);
    /** Each side as it last was. */
    let last = seeds ? { mine: '', ours: '' } : undefined;
    $effect.pre(() => {
      const { draft } = seat;
      if (!draft || seat.draftKey !== key) return;
      const [mine, ours] = [read(draft), team.draft(name)];
      untrack(() => {
        if (last && mine !== last.mine) team.write(name, mine);
        else if (ours !== last?.ours && ours !== mine) keepingCaret(() => write(draft, ours));
        last = { mine: read(draft), ours: team.draft(name) };
      });
    });
  }
</script>
