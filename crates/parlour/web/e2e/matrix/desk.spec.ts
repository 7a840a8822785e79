import { expect, PHONE } from '../support';
import { Person, test } from './person';

test('the referee runs a table where nobody has a device, and uses the rarer powers', async ({ gather, api }) => {
  const { table, sit } = await gather({ real_dice: true });
  await api.act(table, 'Ann', { type: 'pick', character: 'hans' });
  await api.act(table, 'Bob', { type: 'pick', character: 'karl' });
  const referee = await sit('referee');
  const { page } = referee;
  await referee.tap('Deal the sides');
  await referee.tap('Begin the game');

  await test.step('leave, and a move that says near whom', async () => {
    await api.act(table, 'Ann', { type: 'ask_leave', character: 'hans', place: 'palace' });
    await referee.tap('Grant leave');
    await referee.tap('Play for Ann');
    await referee.tap('Near someone…');
    await page.getByLabel('Place', { exact: true }).selectOption('The Palace');
    await page.getByLabel('Near', { exact: true }).selectOption('Lady Von Maxen');
    await referee.tap('Move');
    await referee.card('Hans the stable boy, in the Palace').click();
    await expect(page.getByRole('dialog')).toContainText('near Lady Von Maxen');
    await page.keyboard.press('Escape');
    await referee.argue('Hans overhears everything.', { secret: true });
    await expect(referee.region('Your argument is in')).toContainText('overhears');
    await referee.tap('Back to the game');
    await expect(referee.button('Powers')).toBeVisible();
    await expect(referee.region('Since you were last here')).toHaveCount(0);
    await referee.tap('Skip Bob');
  });

  await test.step('a secret is shown to one player, and then struck out', async () => {
    await expect(referee.argument('Secret 1')).toContainText('With the referee');
    await expect(referee.button('Rule as suggested')).toHaveCount(0);
    await page.getByLabel('Suggest ratings').check();
    await page.reload();
    await referee.tap('Rule as suggested');
    await referee.tap('Throw for Ann');
    await referee.enters(6);
    await referee.tab('Dossier');
    await page.getByText('Show it to others').click();
    await page.getByRole('checkbox', { name: 'Bob' }).check();
    await referee.tap('Show it to Bob');
    await expect(referee.region('Secrets')).toContainText('Read by Ann and Bob');
    await referee.tap('Strike out fact 1');
    await expect(referee.region('Facts')).not.toContainText('overhears');
    await referee.tab('Desk');
  });

  await test.step('a conflict is ranked afresh, and closed', async () => {
    await api.act(table, 'Bob', { type: 'argue', text: 'Karl demands postage from the Count.' });
    await referee.tap('Conflict');
    await page.getByLabel('Another party').selectOption('Karl der Postman');
    await page.getByLabel('Another party').selectOption('Count Hesselbach');
    await referee.rate('Average');
    await referee.tap('Throw for Bob');
    await referee.enters(6);
    await referee.tap('Rank afresh');
    await referee.tap(/^Rank Count Hesselbach.* higher/);
    await referee.tap('Save the ranking');
    await expect(page.getByLabel('How does the conflict end?')).toBeVisible();
    await referee.tap('Close the conflict');
    await expect(referee.argument('Argument 2')).toContainText('Stalemate');
  });

  await test.step('an early end with another verdict, and a replay as one player', async () => {
    await referee.tab('Powers');
    await referee.tap('Mark Bob as away');
    await expect(referee.button('Mark Bob as back')).toBeVisible();
    await page.getByText('The end of the game').click();
    await page.getByLabel(/^Last turn/).fill('5');
    await referee.tap('Set the last turn');
    await expect(page.getByText('Turn 2 of 5')).toBeVisible();
    await referee.tap('Stop now for the verdict');
    await referee.tap('Stop play');
    await page.getByLabel(/^Set the score aside/).check();
    await page.getByRole('checkbox', { name: 'Prussia', exact: true }).check();
    await referee.tap('Raise the curtain');
    await expect(page.getByRole('group', { name: 'Prussia', exact: true })).toContainText('Wins');
    await page.getByLabel('Seen as').selectOption('Bob');
    await referee.tap('Step through the game');
    await referee.sees('Hans the stable boy, in Dresden');
  });
});

test('the referee lets a success override the truth, and hands the seat on', async ({ gather, api, newDevice }) => {
  const { table, sit, start, script } = await gather({ real_dice: true });
  await api.act(table, 'Ann', { type: 'pick', character: 'munchausen' });
  await api.act(table, 'Bob', { type: 'pick', character: 'hesselbach' });
  await start();
  const treasure = (await api.page(table, 'Bob')).view.treasures[0].id;
  const theft = (thief: string) => ({ type: 'argue', text: 'Mine!', effects: [{ type: 'steal', thief, treasure }] });
  await script(
    ['Bob', { type: 'ready' }],
    ['Ann', { ...theft('munchausen'), secret: true }],
    ['referee', { type: 'rate', rating: 'strong' }],
    ['Ann', { type: 'throw' }],
    ['Ann', { type: 'faces', faces: [6] }],
    ['Bob', theft('hesselbach')],
  );
  const referee = await sit('referee');
  await referee.sees('Baron Von Munchausen, .* has .*plans');
  await referee.page.getByLabel('Success overrides the truth').check();
  await referee.rate('Average');

  await referee.tab('Powers');
  await referee.tap('Links, handover and timer');
  await referee.tap('More for Referee');
  await referee.tap('Hand this seat on');
  await referee.tap('Make a new link');
  const heir = new Person(await newDevice(PHONE));
  await heir.page.goto(await referee.page.getByRole('textbox', { name: 'Link for your seat' }).inputValue());
  await heir.tap('Throw for Bob');
  await heir.enters(4);
  await expect(heir.argument('Argument 2')).toContainText('It happens');
  await heir.sees('Count Hesselbach, .* has .*plans');
  await expect(api.page(table, 'referee')).rejects.toThrow(/gave 40[13]/);
});

test('a conflict’s outcome starts from its cause, and the referee says what happened', async ({ gather }) => {
  const { sit, script } = await gather({ real_dice: true, settings: { style: 'role-play' } });
  const theft = [{ type: 'steal', thief: 'balbi', treasure: 'fortress-plans' }];
  await script(
    ['Ann', { type: 'pick', character: 'balbi', side: 'prussia' }],
    ['Bob', { type: 'pick', character: 'hesselbach', side: 'saxony' }],
    ['referee', { type: 'begin' }],
    ['Ann', { type: 'move', character: 'balbi', to: 'palace' }],
    ['Ann', { type: 'argue', text: 'Balbi reaches for the plans.', effects: theft }],
    ['referee', { type: 'rate', rating: 'strong', conflict: [{ character: 'balbi' }, { character: 'hesselbach' }] }],
    ['Ann', { type: 'throw' }],
    ['Ann', { type: 'faces', faces: [6] }],
  );
  const [ann, referee] = [await sit('Ann'), await sit('referee')];
  await ann.argue('He is quicker than he looks.');
  await referee.rate('Strong');
  await ann.throws(3);
  await ann.sees('Colonel Balbi, .* has .*plans');

  await expect(referee.argument('Outcome 1.1')).toContainText('Yes, but…');
  await referee.tap('Say what happened');
  await referee.page
    .getByLabel(/At what cost/)
    .fill('Balbi has the plans, but a footman gives evidence against Balbi.');
  await expect(referee.page.getByRole('list', { name: 'If it succeeds' })).toContainText('evidence against');
  await referee.tap('Make it fact 1');
  await ann.tab('Dossier');
  await expect(ann.region('Facts')).toContainText('a footman gives evidence');
  await expect(ann.region('Crimes and evidence')).toContainText('Against Colonel Balbi');
});
