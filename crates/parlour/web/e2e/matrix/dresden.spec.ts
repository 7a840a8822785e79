import { downloaded } from '../authoring/writer';
import { expect, expectAccessible, PHONE, seated } from '../support';
import { Person, test } from './person';

const TYPED = '=1+1 <img src=x onerror=alert(1)> **Balbi** bows';

const saved = async ({ page }: Person, label: string) => (await downloaded(page, label)).text;

test('a referee and two players play Dresden from the first pick to the reports', async ({ gather }) => {
  const { sit } = await gather({ settings: { turns: 2 } });
  const [referee, ann, bob] = [await sit('referee'), await sit('Ann'), await sit('Bob')];

  await expectAccessible(ann.page);
  await ann.pick('Prussia', 'Colonel Balbi');
  await bob.pick('Saxony', 'Count Hesselbach');
  await referee.tap('Begin the game');

  await test.step('free moves, and a draft that survives a reload and a refusal', async () => {
    await ann.tap(/^To the Palace/i);
    await bob.sees('Colonel Balbi, in the Palace, played by Ann');
    await bob.tap('Done moving');
    await ann.box.fill(TYPED);
    await ann.page.reload();
    await seated(ann.page);
    await expect(ann.box).toHaveValue(TYPED);
    await expectAccessible(ann.page);
    await ann.argue('x'.repeat(4001));
    await expect(ann.page.getByRole('alert')).toContainText(/4,?000/);
    await expect(ann.box).toHaveValue('x'.repeat(4001));
    await ann.argue(TYPED);
  });

  await test.step('sent back, revised, rated by key, and thrown', async () => {
    await expect(referee.argument('Argument 1')).toContainText(TYPED);
    await expectAccessible(referee.page);
    await referee.tap('Send back');
    await referee.page.getByLabel('What should change?').fill('To whom? Give me 2 reasons.');
    await referee.tap('Send it back');
    await expect(ann.argument('Argument 1')).toContainText('To whom?');
    await expect(ann.box).toHaveValue(TYPED);
    await ann.argue(`${TYPED} to the Count.`);
    await expect(referee.argument('Argument 1')).toContainText(/With the referee.*to the Count\./s);
    await referee.page.keyboard.press('7');
    await expect(bob.argument('Argument 1')).toContainText('Stupid');
    await ann.throws();
    await expect(bob.argument('Argument 1')).toContainText('It fails');
    await bob.tap('Pass');
  });

  await test.step('a secret, played for someone with no device', async () => {
    await ann.page.goto('about:blank');
    await bob.argue('The Count has the post opened.', { secret: true });
    await referee.tap('Skip Ann');
    await referee.rate('Average');
    await referee.tap('Throw for Bob');
    await referee.tap('Play for Ann');
    await expect(referee.argument('Secret 2')).toContainText('Sealed');
    await referee.argue('Balbi takes the air.');
    await expect(bob.argument('Argument 3')).toContainText('Balbi takes the air.');
    await referee.tap(/^Back/);
    await ann.page.goBack();
    await expect(ann.region('Since you were last here')).toContainText('Balbi takes the air.');
    await expect(ann.page.locator('body')).not.toContainText('the post opened');
    await referee.rate('Very weak');
    await ann.throws();
  });

  await referee.page.getByLabel(/^Closing words/).fill('War comes anyway.');
  await referee.tap('Raise the curtain');
  await expect(ann.region('The curtain rises')).toContainText('War comes anyway.');
  await expect(ann.page.getByRole('group', { name: 'Saxony' })).toHaveText(/Saxony: 3\s+Wins\s+Bob/);
  await expect(ann.argument('Secret 2')).toContainText('the post opened');
  await expectAccessible(ann.page);

  await test.step('the reports hold what was typed, as text, from the chosen point of view', async () => {
    expect(await saved(ann, 'Arguments (CSV)')).toContain(`"'${TYPED} to the Count."`);
    expect(await saved(ann, 'Report (Markdown)')).toContain('\\<img src=x onerror=alert(1)\\> \\*\\*Balbi');
    const report = await saved(ann, 'Report (HTML)');
    await bob.page.goto('about:blank');
    await bob.page.setContent(report);
    await expect(bob.page.getByRole('img', { name: /^The map after/ })).toHaveCount(3);
    await expect(bob.page.locator('main')).toContainText(TYPED);
    await expect(bob.page.locator('img')).toHaveCount(0);
    expect(report).toContain('the post opened');
    await ann.page.getByLabel('Seen as').selectOption('Ann');
    expect(await saved(ann, 'Arguments (CSV)')).not.toContain('the post opened');
  });
});

test('the referee changes the table in and out of sight, and the room sees only what is public', async ({
  gather,
  api,
  newDevice,
}) => {
  const { table, sit, start } = await gather({});
  await start();
  const [referee, room] = [await sit('referee'), await sit('watch')];

  await test.step('the map works by keyboard', async () => {
    await referee.card('Prussia, 0 cards').focus();
    await referee.page.keyboard.press('ArrowDown');
    await expect(referee.card('Saxony, ')).toBeFocused();
    await expect(referee.card('Minister Ludwig').locator('.name')).toHaveCSS('font-size', '11px');
    await referee.card('Minister Ludwig').press('Enter');
    await expectAccessible(referee.page);
  });
  await referee.page.getByLabel('Put it').selectOption('Prussia');
  await referee.page.getByLabel('Out of the table’s sight').check();
  await referee.tap('Change');
  await referee.sees('Minister Ludwig, in Prussia');
  await referee.sees('Minister Ludwig, only seems to be in Dresden');

  await referee.tab('Talk');
  await referee.page.getByRole('checkbox', { name: 'Ann' }).check();
  await referee.page.getByLabel('To Ann').fill('You are followed.');
  await referee.tap('Whisper');
  await expect(referee.page.getByLabel('To Ann')).toHaveValue('');
  await referee.page.getByRole('checkbox', { name: 'Ann' }).uncheck();
  await referee.page.getByLabel('To the table').fill('Snow falls on the Elbe.');
  await referee.tap('Narrate');

  await referee.tab('Powers');
  await referee.page.getByText('Change anything').click();
  await referee.effect('Add a character', { Name: 'The Miller', Where: 'Saxony' }, 'Change');
  await expectAccessible(referee.page);
  await referee.tap('Make the change');
  await room.sees('The Miller, in Saxony');
  await room.sees('Minister Ludwig, in Dresden');
  await expect(room.region('The story so far')).toContainText('Snow falls on the Elbe.');
  await expect(room.page.locator('body')).not.toContainText('You are followed.');
  await expectAccessible(room.page);

  await referee.page.getByText('Waive a rule').click();
  await referee.tap('Waive M3');
  await expect(referee.button('Restore M3')).toBeVisible();

  await test.step('a latecomer is let in, and talks with one player', async () => {
    await referee.page.getByText('Add a latecomer').click();
    await referee.page.getByLabel('Their name').fill('Cat');
    await referee.tap('Add the player');
    await expect(room.page.getByRole('list', { name: 'Players, in order' })).toContainText('Cat');
    await referee.tap('Make a link', referee.region('Cat'));
    const cat = new Person(await newDevice(PHONE));
    await cat.page.goto(await referee.region('Cat').getByRole('textbox').inputValue());
    await cat.pick('Saxony', 'Sister Maria');
    await cat.tab('Talk');
    await cat.page.getByRole('checkbox', { name: 'Ann' }).check();
    await cat.page.getByLabel('As', { exact: true }).selectOption('Sister Maria');
    await cat.page.getByLabel('To Ann').fill('Meet me at vespers.');
    await cat.tap('Say');
    await expect(cat.page.getByLabel('To Ann')).toHaveValue('');
    const heard = async (seat: string) => JSON.stringify(await api.page(table, seat)).includes('vespers');
    expect(await Promise.all(['Ann', 'referee', 'Bob', 'watch'].map(heard))).toEqual([true, true, false, false]);
  });
});

test('a hint fills the box, and an open argument warns before it gives a secret away', async ({ gather }) => {
  const { sit, start, script } = await gather({ real_dice: true });
  await start();
  await script(
    ['Bob', { type: 'ready' }],
    ['Ann', { type: 'argue', text: 'The cook is bribed.', secret: true }],
    ['referee', { type: 'rate', rating: 'strong' }],
    ['Ann', { type: 'throw' }],
    ['Ann', { type: 'faces', faces: [6] }],
    ['Bob', { type: 'pass' }],
    ['Ann', { type: 'ready' }],
    ['Bob', { type: 'ready' }],
    ['Bob', { type: 'pass' }],
  );
  const ann = await sit('Ann');

  await ann.tap('Hint');
  await ann.tap('Put it in the box');
  await expect(ann.box).toBeFocused();
  await expect(ann.box).not.toHaveValue('');

  await ann.page.getByLabel(/^Secret: /).uncheck();
  await ann.tap('+ Cite a fact');
  await ann.page.getByRole('checkbox', { name: /The cook is bribed/ }).check();
  await expect(ann.region('Your argument').getByRole('status')).toContainText(/secret 1/i);
  await ann.tap('Argue, and risk the secret');
  await expect(ann.argument('Argument 2')).toContainText('With the referee');
});
