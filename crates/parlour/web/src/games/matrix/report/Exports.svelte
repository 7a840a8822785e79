<!-- @component The finished game, to step through or take away, as the truth or as one player saw it. -->
<script lang="ts">
  import type { Refusal } from '../../../generated/core';
  import { csv } from '../../../ui/csv';
  import { download } from '../../../ui/download';
  import { fetchPictures, picturedIn } from '../art/pictures.svelte';
  import { useSeat } from '../seat.svelte';
  import Refused from '../widgets/Refused.svelte';
  import Select from '../widgets/Select.svelte';
  import { argumentRows, lastKnown, reportOf } from './history';
  import { toHtml, toMarkdown } from './report';

  const seat = useSeat();
  const { table } = seat;
  const FORMATS = [
    { label: 'Report (HTML)', ending: 'html', mime: 'text/html' },
    { label: 'Report (Markdown)', ending: 'md', mime: 'text/markdown' },
    { label: 'Arguments (CSV)', ending: 'csv', mime: 'text/csv' },
  ];

  let role: string | undefined = $state();
  let refusal: Refusal | null = $state(null);
  let busy = $state(false);
  const player = $derived(seat.view.players.find((each) => each.role === role));
  // With no referee there were no secret arguments, so the table saw the truth.
  const eyes = $derived(seat.eyesOf(role ?? table.info.roles.find(({ referee }) => referee)?.id ?? ''));

  async function save({ ending, mime }: (typeof FORMATS)[number]): Promise<void> {
    const name = player?.name;
    busy = true;
    const answer = await table.frames(eyes);
    busy = false;
    refusal = answer.ok ? null : answer.refusal;
    const known = answer.ok && lastKnown(answer.value, name === undefined);
    if (!known) return;
    await fetchPictures(picturedIn(known), table.picture);
    const report = await reportOf(
      answer.value,
      seat.view,
      known,
      name === undefined ? 'As it truly happened' : `As ${name} saw it`,
    );
    const text = ending === 'csv' ? csv(argumentRows(known)) : ending === 'md' ? toMarkdown(report) : toHtml(report);
    download(`${[seat.view.title, name].filter(Boolean).join(' - ')}.${ending}`, text, mime);
  }
</script>

<section class="panel stack" aria-label="Look back" aria-busy={busy}>
  <h2>Look back</h2>
  <Select
    label="Seen as"
    empty="The truth"
    options={seat.view.players.map(({ role, name }) => ({ value: role, label: name }))}
    bind:value={role}
  />
  <div class="row">
    <button type="button" class="primary" onclick={() => table.replay(eyes)}>Step through the game</button>
    {#each FORMATS as format (format.ending)}<button type="button" onclick={() => save(format)}>
        {format.label}
      </button>{/each}
  </div>
  <Refused {refusal} />
</section>

<style>
  button {
    flex: auto;
  }
  .primary {
    flex-basis: 100%;
  }
</style>
