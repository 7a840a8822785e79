import { expect, expectAccessible } from '../support';
import { test } from './person';

test('a lesson is run aloud, at no more than two keys an argument', async ({ gather }) => {
  const { sit } = await gather({ scenario: 'river', players: 7 });
  const teacher = await sit('referee');
  const { keyboard } = teacher.page;
  await teacher.page.getByLabel('We argue aloud').click();
  await teacher.tap('Begin the game');
  const line = teacher.region('Aloud');
  const teams = [
    'Dam Company',
    'Farmers',
    'Paper Mill',
    'City Council',
    'River Wardens',
    'Delta Fishers',
    'Valley News',
  ];
  for (const turn of ['The practice turn', 'Turn 1 (June)']) {
    await expect(teacher.page.locator('.turn')).toContainText(turn);
    for (const team of teams) {
      await expect(line.getByRole('heading')).toContainText(team);
      if (team === 'Farmers') {
        await keyboard.type('harvest up');
        await keyboard.press('Enter');
        await expect(line.getByRole('list', { name: 'If it succeeds' })).toContainText('Harvest');
      }
      await keyboard.press('1');
    }
  }
  await expect(teacher.page.getByRole('article', { name: 'Heatwave' })).toBeVisible();
  await expect(teacher.argument('Argument 12')).toContainText('4 or more on 2d6, keeping the highest');
  await expectAccessible(teacher.page);
});

test('a turn is ruled side by side, thrown at once and reported', async ({ gather }) => {
  const { sit, script } = await gather({
    scenario: 'strait',
    settings: { order: 'by-the-turn', adjudication: 'rating' },
  });
  await script(
    ['referee', { type: 'begin' }],
    ['Ann', { type: 'argue', text: 'We lay a boom.', reasons: ['We have the boats'] }],
    ['Bob', { type: 'argue', text: 'We sail at dawn.' }],
  );
  const [referee, bob] = [await sit('referee'), await sit('Bob')];
  const [first, second] = [referee.argument('Submission 1'), referee.argument('Submission 2')];
  await expect(first).toContainText('We have the boats');
  expect((await first.boundingBox())?.y).toBe((await second.boundingBox())?.y);
  await referee.tap(/^Weak /, second);
  await referee.tap(/^Strong /, first);
  await referee.tap('Throw them all');
  await referee.page.getByLabel('For everyone').fill('A quiet day in the Strait.');
  await referee.tap('+ A private paragraph');
  await referee.page.getByRole('group', { name: 'Only for' }).getByLabel('Bob').check();
  await referee.page.getByLabel('What they read').fill('Your fuel is low.');
  await referee.tap('Publish the report');
  await expect(bob.page.getByRole('article', { name: 'The report: Turn 1' })).toContainText([
    'A quiet day',
    'Your fuel is low.',
  ]);
  await expect(bob.page.locator('body')).not.toContainText('We lay a boom');
});
