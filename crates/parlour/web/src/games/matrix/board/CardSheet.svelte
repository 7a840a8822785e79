<!-- @component A card, picked up: its text, what lies under it, and what this seat can do about it. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import { joined } from '../../../ui/words';
  import { pictureAt } from '../art/pictures.svelte';
  import Move from '../player/Move.svelte';
  import CounterHandling from '../referee/CounterHandling.svelte';
  import Handling from '../referee/Handling.svelte';
  import { useSeat } from '../seat.svelte';
  import Secrets from '../story/Secrets.svelte';
  import CardLinks from '../widgets/CardLinks.svelte';
  import Do from '../widgets/Do.svelte';
  import Face from '../widgets/Face.svelte';
  import { midSentence, type CardView } from '../words';
  import { aboutCharacter, aboutTreasure } from './about';
  import { heldBy } from './chart';
  import Offers from './Offers.svelte';

  const { card }: { card: CardView } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);

  const character = $derived(view.characters.find(({ id }) => id === card.id));
  const treasure = $derived(view.treasures.find(({ id }) => id === card.id));
  const place = $derived(view.places.find(({ id }) => id === card.id));
  const roads = $derived(view.places.filter(({ id, links }) => place?.links.includes(id) || links.includes(card.id)));
  const about = $derived(character ? aboutCharacter(view, character) : treasure && aboutTreasure(view, treasure));
  const under = $derived(heldBy(view, card.id).map(({ id }) => id));
  const moves = $derived(seat.acts ? view.may.moves.filter((offer) => offer.character === card.id) : []);
  const arrivals = $derived(
    seat.acts ? view.may.moves.filter(({ to, manner }) => !manner && to.includes(card.id)) : [],
  );
  const secrets = $derived(treasure?.secret && !treasure.face_down ? [treasure.secret] : card.secrets);

  function close(): void {
    seat.card = null;
  }
</script>

<Dialog title={card.name} onclose={close}>
  <div class="stack">
    {#if place?.picture}<img src={pictureAt(place.picture)} alt="" />{/if}
    <div class="top">
      <Face card={card.id} size={6.5} />
      {#if !treasure?.secret || treasure.face_down}<p class="prose typed">{card.description}</p>{/if}
    </div>
    {#if about}<ul class="bare small">
        {#each about.lines as line, index (index)}<li class="typed">{line}</li>{/each}
      </ul>{/if}
    {#if roads.length > 0}<p class="small">Roads lead to {joined(roads.map(({ name }) => midSentence(name)))}.</p>{/if}
    {#if place?.restricted}<p class="small">It admits only the right sort.</p>{/if}
    {#if about?.seems}<p class="panel hushed"><span class="tag secret">The table believes</span> {about.seems}</p>{/if}
    {#if under.length > 0}<h3>Under this card</h3>
      <CardLinks cards={under} />{/if}

    {#if seat.acts && view.may.pick_characters.includes(card.id)}
      <Do class="primary" action={{ type: 'pick', character: card.id }} ondone={close}>Play {card.name}</Do>
    {/if}
    {#if moves.length + arrivals.length > 0}
      <h3>Free move</h3>
      {#each moves as offer (offer.manner)}<Move {offer} ondone={close} />{/each}
      <div class="row">
        {#each view.characters.filter( ({ id }) => arrivals.some((offer) => offer.character === id) ) as { id, name } (id)}
          <Do action={{ type: 'move', character: id, to: card.id }} ondone={close}>Bring {name} here</Do>
        {/each}
      </div>
    {/if}
    {#if seat.acts && card.offers.length > 0}<h3>Argue</h3>
      <Offers offers={card.offers} />{/if}
    <Secrets title="What lies behind it" numbers={secrets} />
    {#if seat.acts && view.desk && !place}
      {#if character?.counter}
        <CounterHandling id={card.id} counter={character.counter} controller={character.controller} ondone={close} />
      {/if}
      {#if !character?.counter || (!character.place && !character.position)}
        <Handling card={card.id} {character} ondone={close} />
      {/if}
    {/if}
  </div>
</Dialog>

<style>
  img {
    width: 100%;
    max-height: 14em;
    border: 1px solid var(--ink);
    object-fit: cover;
  }
  .top {
    display: flex;
    gap: 0.8em;
    align-items: start;
  }
</style>
