import { expect, expectAccessible } from '../support';
import { test } from './person';

const STRIKE = `
game = "matrix"
format = 1
title = "The Harbour Strike"
brief = "The ships wait."

[[factions]]
name = "The Dockers"
brief = "They want a shilling more."
private_brief = "The fund is nearly empty."
objectives = [{ text = "Keep the union whole" }]

[[factions]]
name = "The Owners"
brief = "They want the ships to sail."
objectives = [{ text = "Sail by Friday", public = true }]

[[tracks]]
name = "Unrest"
min = 0
max = 10
start = 3
`;

test('in role-play, players speak as their characters and the referee calls for a throw', async ({ gather, api }) => {
  const { table, sit, start } = await gather({ settings: { style: 'role-play' }, real_dice: true });
  await api.act(table, 'Ann', { type: 'pick', character: 'balbi' });
  await start();
  const [referee, ann] = [await sit('referee'), await sit('Ann')];

  await ann.page.getByLabel('As', { exact: true }).selectOption('Colonel Balbi');
  await ann.page.getByLabel('To the table').fill('I am merely sketching the ducks.');
  await ann.page.keyboard.press('Enter');
  await expect(referee.region('The story so far')).toContainText(/Colonel Balbi \(Ann\)\s+I am merely sketching/);
  await expectAccessible(ann.page);

  await referee.page.getByText('Call for a throw').click();
  await referee.page.getByLabel('Who throws').selectOption('Ann');
  await referee.box.fill('The sentry believes it.');
  await referee.tap(/^Weak /);
  await ann.throws(5);
  await expect(referee.argument('Argument 1')).toContainText('It happens');
  await ann.argue('He even holds the easel.');
  await expect(referee.argument('Argument 2')).toContainText('With the referee');
});

test('a counter-argument is rated too, and the one left standing happens @quick', async ({ gather }) => {
  const { sit, start } = await gather({ settings: { counter_arguments: 'on' }, real_dice: true });
  await start();
  const [referee, ann, bob] = [await sit('referee'), await sit('Ann'), await sit('Bob')];

  await bob.tap('Done moving');
  await ann.argue('The gates are left open.');
  await bob.page.getByLabel('What happens instead?').fill('The guard is doubled.');
  await bob.tap('Answer');
  await referee.tap(/^Strong /, referee.argument('Argument 1'));
  await referee.tap(/^Weak /, referee.argument('Counter-argument 1.1'));
  await ann.throws(2);
  await bob.enters(5);
  await expect(ann.argument('Argument 1')).toContainText('It fails');
  await expect(ann.argument('Counter-argument 1.1')).toContainText('It happens');
});

test('under pros and cons, only the points that the referee accepts count', async ({ gather }) => {
  const { sit, start } = await gather({ settings: { adjudication: 'pros-and-cons' }, real_dice: true });
  await start();
  const [referee, ann, bob] = [await sit('referee'), await sit('Ann'), await sit('Bob')];

  await bob.tap('Done moving');
  await ann.tap('+ Pro');
  await ann.page.keyboard.type('It is a feast day.');
  await ann.argue('The gates are left open.');
  await bob.tap('+ A reason against');
  await bob.page.keyboard.type('The moon is made of cheese.');
  await bob.tap('Answer');
  await referee.page.getByRole('checkbox', { name: /cheese/ }).uncheck();
  await expectAccessible(referee.page);
  await referee.tap('Rule: two dice +1 (72%)');
  await ann.throws(2, 4);
  await expect(bob.argument('Argument 1')).toContainText('It happens');
  await expect(bob.argument('Argument 1')).toContainText('Con, not counted');
});

test('with no referee, a secret poll sets the chance', async ({ gather }) => {
  const { sit, start } = await gather({ settings: { adjudication: 'poll', referee: 'none' } });
  await start();
  const [ann, bob] = [await sit('Ann'), await sit('Bob')];

  await bob.tap('Done moving');
  await expect(ann.page.getByLabel(/^Secret: /)).toHaveCount(0);
  await ann.argue('The sun rises.');
  await expect(bob.page.getByRole('slider')).toBeVisible();
  await expectAccessible(bob.page);
  for (const voter of [ann, bob]) {
    await voter.page.getByRole('slider').press('End');
    await voter.tap('Vote 100%');
  }
  await ann.throws();
  await expect(bob.argument('Argument 1')).toContainText('It happens');
});

test('factions with no map push a track, and the referee judges their objectives', async ({ gather }) => {
  const { sit, start } = await gather({
    scenario: undefined,
    text: STRIKE,
    settings: { turns: 1, order: 'together' },
    real_dice: true,
  });
  await start();
  const [referee, ann, bob] = [await sit('referee'), await sit('Ann'), await sit('Bob')];

  await bob.tap('Pass');
  await bob.tab('Table');
  await expect(bob.region('The Dockers')).toContainText('a shilling more');
  await expect(bob.page.locator('body')).not.toContainText('nearly empty');
  await ann.tab('Table');
  await expect(ann.region('The Dockers')).toContainText('nearly empty');
  await expectAccessible(ann.page);
  await ann.region('Unrest').getByRole('button').first().click();
  await ann.argue('The dockers march on the town hall.');

  await referee.tap('Amend effects');
  await referee.page.getByLabel('By', { exact: true }).fill('4');
  await referee.tap('Save the effects');
  await referee.rate('Stupid');
  await referee.tap(/Take back/);
  await referee.rate('Average');
  await expect(ann.argument('Argument 1')).toContainText('Average');
  await ann.throws(4);
  await expect(bob.page.getByRole('meter', { name: 'Unrest' })).toHaveAttribute('aria-valuenow', '7');

  await bob.tab('Play');
  await referee.page.getByRole('checkbox', { name: /^Keep the union whole/ }).check();
  await referee.tap('Raise the curtain');
  await expect(bob.page.getByRole('group', { name: 'The Dockers' })).toContainText('Wins');
});
