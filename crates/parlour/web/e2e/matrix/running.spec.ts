import { expect, expectAccessible } from '../support';
import { test } from './person';

test('a lesson is run aloud, at no more than two keys an argument', async ({ gather }) => {
  const { sit, screen, script } = await gather({ scenario: 'river', players: 7 });
  const [teacher, television] = [await sit('referee'), await screen()];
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
  await expect(teacher.page.getByRole('article', { name: 'Heatwave' })).toBeInViewport({ ratio: 1 });
  await expect(television.locator('article', { hasText: 'Heatwave' })).toBeInViewport({ ratio: 1 });
  await expect(television.locator('.throws')).toBeInViewport({ ratio: 1 });
  await expect(teacher.argument('Argument 12')).toContainText('4 or more on 2d6, keeping the highest');
  await expectAccessible(teacher.page);

  await test.step('partners and bonuses go on the same line, and the result stays under it', async () => {
    await script(['referee', { type: 'change', edits: [{ type: 'bonus', player: 1, by: 1 }] }]);
    await teacher.tap('Jointly');
    await line.getByLabel('The Farmers').check();
    await line.getByLabel('Spend Goodwill: +1').check();
    await keyboard.press('2');
    await expect(line.getByRole('heading')).toContainText('Farmers');
    await expect(teacher.argument('Argument 18')).toContainText('Made jointly with the Farmers. 1 Goodwill spent.');
    await expect(teacher.argument('Argument 18')).toBeInViewport();
  });

  await test.step('the teams judge themselves through the teacher, and the room gets the questions', async () => {
    await script(['referee', { type: 'end' }]);
    await teacher.tap('Partly', teacher.page.getByRole('group', { name: 'Their own view: Save the crops' }));
    await teacher.tap('Raise the curtain');
    await expect(teacher.region('The Farmers')).toContainText('own view: partly');
    await expect(television.getByText('Write one rule for next summer')).toBeInViewport({ ratio: 1 });
  });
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
  await referee.page.getByLabel('For everyone').fill('A **quiet** day in the Strait.');
  await referee.tap('+ A private paragraph');
  await referee.page.getByLabel('What they read').fill('Your fuel is low.');
  await expect(referee.button('Publish the report')).toBeDisabled();
  await referee.page.getByRole('group', { name: 'Only for' }).getByLabel('Bob').check();
  await referee.tap('Publish the report');
  await expect(bob.page.getByRole('article', { name: 'The report: Turn 1' })).toContainText([
    'A quiet day',
    'Your fuel is low.',
  ]);
  await expect(bob.page.getByText('day in the Strait').first()).toBeInViewport();
  await expect(bob.page.locator('body')).not.toContainText('We lay a boom');
  await referee.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await referee.tap('Copy, with the public report');
  await expect
    .poll(() => referee.page.evaluate(() => navigator.clipboard.readText()))
    .toBe('The Merrow Strait: Turn 1\n\nA quiet day in the Strait.\n\nFor Bob only: Your fuel is low.');
});

test('a project is joined, carried on and saved against', async ({ gather }) => {
  const text = `game = "matrix"\nformat = 1\ntitle = "The reef"\nsettings = { order = "fixed" }
factions = [{ name = "North" }, { name = "South" }]\ntracks = [{ name = "Tension" }]
procedure = { dice = "1d6", ratings = [{ name = "Sure", needs = 1 }], joint = 1, projects = 3, saving = true }`;
  const { sit, script } = await gather({ scenario: undefined, text });
  const effects = [{ type: 'track', track: 'tension', by: 1 }];
  await script(['referee', { type: 'begin' }], ['Ann', { type: 'argue', text: 'We build an airstrip.', effects }]);
  const [referee, ann, bob] = [await sit('referee'), await sit('Ann'), await sit('Bob')];
  await bob.page.getByText('Or join in').click();
  await bob.tap('Join Ann');
  await referee.tap('Project, Joint, Saves');
  await referee.page.getByLabel('It takes').selectOption('2 successes');
  await expect(ann.argument('Argument 1')).toContainText('Made jointly with Bob. A project: success 1 of 2.');
  await referee.tap('It just happens');
  await ann.tap('Carry the project on');
  await ann.argue('We finish it.');
  await referee.tap('Project, Joint, Saves');
  await referee.page.getByRole('group', { name: 'A saving argument for' }).getByLabel('Bob').check();
  await expect(referee.argument('Argument 2')).toContainText('success 2 of 2. Its effects wait for the last. If it');
  await referee.rate('Sure');
  await ann.throws();
  await expect(bob.page.getByLabel('Why does it not happen?')).toBeVisible();
});

test('each of seven ratings has its own key and its own chance', async ({ gather }) => {
  const ratings = [2, 5, 8, 11, 14, 17, 20].map((needs) => `{ name = "From ${needs}", needs = ${needs} }`);
  const text = `game = "matrix"\nformat = 1\ntitle = "Steps"\nsettings = { order = "fixed" }
factions = [{ name = "North" }, { name = "South" }]\nprocedure = { dice = "1d20", ratings = [${ratings}] }`;
  const { sit, script } = await gather({ scenario: undefined, text });
  await script(['referee', { type: 'room', players: [1, 2] }], ['referee', { type: 'begin' }]);
  const referee = await sit('referee');
  for (const [n, needs] of [2, 5, 8, 11, 14, 17, 20].entries()) {
    await expect(referee.region('Aloud').getByRole('heading')).toContainText(n % 2 ? 'Bob' : 'Ann');
    if (n % 2) {
      await referee.tap('Rule in full');
      await referee.rate(`From ${needs}`);
    } else await referee.page.keyboard.press(`${n + 1}`);
    await expect(referee.argument(`Argument ${n + 1}`)).toContainText(`From ${needs}: needs ${needs}`);
  }
});
