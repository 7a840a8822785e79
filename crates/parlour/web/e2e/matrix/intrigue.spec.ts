import { expect } from '../support';
import { test, type Person } from './person';

const PLANS = /plans/i;

test('four players recruit, steal, flee, arrest and fight, each knowing only their own part', async ({ gather }) => {
  test.slow();
  const { sit } = await gather({ players: ['Ann', 'Bob', 'Cat', 'Dan'], real_dice: true, settings: { turns: 4 } });
  const referee = await sit('referee');
  const [ann, bob, cat, dan] = [await sit('Ann'), await sit('Bob'), await sit('Cat'), await sit('Dan')];

  async function everyoneStays() {
    await expect(referee.region('Waiting for').getByText('is moving')).toHaveCount(4);
    await referee.tap('Everyone has moved');
    for (const { page } of [ann, bob, cat, dan]) await expect(page.getByText('· Arguments')).toBeVisible();
  }

  async function carries(player: Person, text: string, { secret = false, face = 6 } = {}) {
    await player.argue(text, { secret });
    await expect(referee.page.getByRole('article').filter({ hasText: text }).first()).toContainText('With the referee');
    await referee.rate('Average');
    await player.throws(face);
  }

  await ann.pick('Prussia', 'Colonel Balbi');
  await bob.pick('Saxony', 'Count Hesselbach');
  await cat.pick('Prussia', 'Baron Von Munchausen');
  await dan.pick('Saxony', 'Hans the stable boy');
  await referee.tap('Begin the game');

  await test.step('refusal at the Palace', async () => {
    await ann.tap(/^To the Palace/i);
    await dan.tap(/^The Palace: barred/i);
    await dan.page.getByLabel(/^Your excuse/).fill('I have a horse to deliver.');
    await dan.tap('Ask the referee’s leave');
    await expect(referee.region('A request for leave')).toContainText('a horse to deliver');
    await referee.tap('Refuse');
    await expect(dan.region('The story so far')).toContainText(/refuses/);
    await expect(dan.button(/^To the Palace/i)).toHaveCount(0);
    await dan.sees('Hans the stable boy, in Dresden');
    for (const player of [ann, bob, cat, dan]) await player.tap('Done moving');
  });

  await test.step('a secret theft of the plans', async () => {
    await ann.offer('[^,]*plans', /^Steal/);
    await carries(ann, 'Balbi rolls the plans into his wig.', { secret: true });
    await ann.sees('Colonel Balbi, .* has .*plans');
    await expect(cat.argument('Secret 1')).toContainText('Sealed');
    await cat.sees('[^,]*plans[^,]*, in the Palace');
    await referee.sees('[^,]*plans[^,]*, only seems to be in the Palace');
  });

  await test.step('a recruit', async () => {
    await bob.offer('The Dragoons', /^Recruit/);
    await carries(bob, 'The Count calls out his Dragoons.');
    await dan.sees('The Dragoons, in Dresden, played by Bob');
  });

  await test.step('an open attempt on the plans finds them gone', async () => {
    await cat.effect('Steal', { What: PLANS });
    await cat.argue('The Baron pockets the plans.');
    await expect(referee.argument('Argument 3')).toContainText('Clashes with the truth');
    await expect(cat.argument('Argument 3')).not.toContainText('Clashes');
    await referee.rate('Strong');
    await cat.throws(3);
    await expect(cat.argument('Argument 3')).toContainText('Not there!');
    await expect(cat.page.locator('body')).not.toContainText('his wig');
  });

  await test.step('stolen control', async () => {
    await dan.effect('Recruit', { Who: 'The Dragoons' });
    await carries(dan, 'The Dragoons follow whoever feeds their horses.');
    await bob.sees('The Dragoons, in Dresden, played by Dan');
  });

  await test.step('a secret flight to Prussia', async () => {
    await everyoneStays();
    await bob.effect('Establish a crime', { 'The crime': 'Spying' });
    await bob.effect('Produce evidence', { Against: 'Colonel Balbi', 'The evidence': 'A spyglass' });
    await carries(bob, 'A spyglass is found in the Colonel’s rooms.');
    await cat.tap('Pass');
    await dan.tap('Pass');
    await ann.effect('Move', { Who: 'Colonel Balbi', To: 'Prussia' });
    await carries(ann, 'Balbi leaves by night on a coal barge.', { secret: true });
    await ann.sees('Colonel Balbi, in Prussia');
    await bob.sees('Colonel Balbi, in the Palace');
  });

  await test.step('a stolen secret', async () => {
    await everyoneStays();
    await cat.effect('Steal', { What: /Secret 1/i });
    await carries(cat, 'The Baron wins the Colonel’s diary at cards.');
    await cat.tab('Dossier');
    await expect(cat.region('Secrets you have learned')).toContainText('his wig');
    await expect(cat.page.locator('body')).not.toContainText('coal barge');
    await cat.tab('Play');
    await dan.tap('Pass');
    await expect(dan.page.locator('body')).not.toContainText('his wig');
    await ann.tap('Pass');
  });

  await test.step('an attempt to arrest the stand-in', async () => {
    await bob.offer('Colonel Balbi', /^Arrest/);
    await carries(bob, 'The Count lays a hand on the Colonel’s shoulder.');
    await expect(bob.argument('Argument 8')).toContainText('Not there!');
    await bob.tab('Map');
    await expect(bob.region('Whereabouts unknown')).toContainText('Colonel Balbi');
    await bob.tab('Play');
  });

  await test.step('invented evidence, and an arrest that needs it', async () => {
    await everyoneStays();
    await bob.offer('Baron Von Munchausen', /^Arrest/);
    await dan.effect('Produce evidence', { Against: 'Baron Von Munchausen', 'The evidence': 'Eleven hoofprints' });
    await carries(dan, 'Hans swears that he counted eleven hoofprints.');
    await ann.tap('Pass');
    await bob.tap('+ Cite a fact');
    await bob.page.getByRole('checkbox', { name: /^9\. / }).check();
    await carries(bob, 'The Baron is seized at the gaming table.');
    await expect(cat.argument('Argument 10')).toContainText('Fact 9: Hans swears');
    await cat.sees('Baron Von Munchausen, .*a prisoner');
  });

  await test.step('a three-way conflict', async () => {
    await cat.argue('The Baron makes a dash for the stables.');
    await referee.tap('Conflict');
    for (const party of ['Baron Von Munchausen', 'Count Hesselbach', 'The Dragoons']) {
      await referee.page.getByLabel('Another party').selectOption(party);
    }
    await referee.tap('Rank Count Hesselbach higher');
    await referee.rate('Very strong');
    await cat.throws(2);
    await carries(bob, 'The Count trips him with a cane.', { face: 1 });
    await carries(cat, 'He escapes on a cannonball.', { face: 3 });
    await dan.effect('Release', { Who: 'Baron Von Munchausen' });
    await dan.effect('Move', { Who: 'Baron Von Munchausen', To: 'Saxony' });
    await carries(dan, 'The Dragoons run him out of town.', { face: 4 });
    await expect(ann.argument('Outcome 11.3')).toContainText('It happens');
    await ann.sees('Baron Von Munchausen, in Saxony');
  });

  await test.step('the reveal', async () => {
    await referee.tap('Raise the curtain');
    await expect(dan.page.getByRole('group', { name: 'Prussia' })).toHaveText(/Prussia: 1\s+Ann\s*Cat/);
    await expect(dan.page.getByRole('group', { name: 'Saxony' })).toHaveText(/Saxony: 2\s+Wins\s+Bob\s*Dan/);
    await expect(dan.region('What was done in secret')).toContainText('coal barge');
    await dan.sees('Colonel Balbi, in Prussia');
  });
});
