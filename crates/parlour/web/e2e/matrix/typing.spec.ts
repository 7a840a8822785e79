import { PHONE, expect, expectAccessible } from '../support';
import { test, type Person } from './person';

const chips = (who: Person) => who.page.getByRole('list', { name: 'If it succeeds' }).getByRole('listitem');

test('a spy wins Dresden by typing alone', async ({ api, gather }) => {
  const { table, sit, script } = await gather({ real_dice: true, settings: { turns: 4 } });
  await script(
    ['Ann', { type: 'pick', side: 'prussia', character: 'balbi' }],
    ['Bob', { type: 'pick', side: 'saxony', character: 'hesselbach' }],
    ['referee', { type: 'begin' }],
  );
  const ann = await sit('Ann');
  const asks = async (seat: string): Promise<string | undefined> => (await api.page(table, seat)).view.asks[0]?.type;

  /** Bob only looks on, and the referee rates every argument strong. */
  async function others() {
    if ((await asks('Bob')) === 'move') await script(['Bob', { type: 'ready' }]);
    if ((await asks('Bob')) === 'argue') await script(['Bob', { type: 'pass' }]);
    if ((await asks('referee')) === 'rate') await script(['referee', { type: 'rate', rating: 'strong' }]);
  }

  async function turn(write: () => Promise<void>) {
    await others();
    await write();
    await ann.tap(/^Argue/, ann.region('Your argument'));
    await others();
    await ann.throws(6);
    await others();
  }

  await test.step('colour moves no card, a doubtful name has other readings, and a chip can be removed', async () => {
    await ann.types('Oh, what I would give for ten minutes alone with those plans.');
    await expect(ann.region('Your argument')).toContainText('will move no card');
    await ann.types('I bribe the captain.');
    const other = ann.page.getByRole('group', { name: 'Other readings' }).getByRole('button').last();
    const words = await other.innerText();
    await other.click();
    await expect(chips(ann)).toContainText([words]);
    await ann.tap(`Remove: ${words}`);
    await expect(chips(ann)).toHaveCount(0);
  });

  await turn(async () => {
    await ann.types('Balbi steals the plans of the fortress.');
    await expect(ann.region('Your argument')).toContainText('Colonel Balbi is not in the Palace: go there first?');
    await expectAccessible(ann.page);
    await ann.types('Balbi slips upstairs during the ball and steals the plans of the fortress');
    await expect(chips(ann)).toContainText(['Move Colonel Balbi to the Palace', 'steal the plans of the fortress']);
    expect(await ann.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
  await turn(() => ann.types('Nobody sees me pocket the muster roll, because Hesselbach is at dinner.'));
  await turn(() =>
    ann.types('I get Sir Fritz roaring drunk and he tells me how the generals mean to defend the city.'),
  );
  await turn(() => ann.types('i leg it to prusia'));

  await script(['referee', { type: 'verdict' }]);
  await expect(ann.region('The curtain rises')).toContainText('Victory goes to Prussia');
  const { view } = await api.page(table, 'Ann');
  expect(view.ending.score.goals.map(({ met }: { met: boolean }) => met)).toEqual([true, true, true]);
});

test('the referee attaches a reading with one tap, and its author declines a part of it', async ({ gather }) => {
  const { sit, script } = await gather({ settings: { style: 'role-play' } });
  await script(
    ['Ann', { type: 'pick', side: 'prussia', character: 'balbi' }],
    ['Bob', { type: 'pick', side: 'saxony', character: 'hesselbach' }],
    ['referee', { type: 'begin' }],
    ['Ann', { type: 'argue', text: 'I bribe the stable lad and ride to Saxony.' }],
  );
  const [referee, ann] = [await sit('referee'), await sit('Ann')];
  await referee.tap('Recruit Hans; Move Colonel Balbi to Saxony');
  await referee.rate('Strong');
  await ann.tap('Remove: Recruit Hans');
  await expect(referee.page.getByRole('list', { name: 'Effects' })).toHaveText('Move Colonel Balbi to Saxony');
});
