import type { Locator, Page } from '@playwright/test';
import type { View } from '../../src/generated/matrix';
import { downloaded } from '../authoring/writer';
import { expect, expectAccessible, seated } from '../support';
import { test } from './person';

const CHINA = 'People’s Republic of China';
const scenario = (picture: Buffer) => `
game = "matrix"
format = 1
title = "The border"
brief = "Hold **the ford**. <b>Raw</b>"
picture = "data:image/png;base64,${picture.toString('base64')}"
questions = ["Who blinked?"]
settings = { style = "role-play" }
factions = [{ name = "${CHINA}", objectives = [{ text = "Cross the river" }] }, { name = "Blue" }]
tracks = [{ name = "Alert", steps = ["Calm", "Tense", "War"] }]
places = [{ name = "West", position = [20, 50] }, { name = "East", position = [80, 50] }]
counters = [
  { name = "Tanks", faction = "${CHINA}", symbol = "armour", strength = 4, position = [20, 30] },
  { name = "Raiders", faction = "${CHINA}", position = [30, 80], hidden = true },
]`;

async function pointOf(page: Page, [across, down]: number[]) {
  const { x, y, width, height } = await page
    .getByAltText('The scenario’s own map')
    .evaluate((map) => map.getBoundingClientRect().toJSON());
  return [x + (width * across) / 100, y + (height * down) / 100] as const;
}

async function drag(counter: Locator, to: number[]) {
  const page = counter.page();
  await counter.hover();
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, to)), { steps: 3 });
  await page.mouse.up();
}

test('counters move on an uploaded map, and the game is debriefed', async ({ api, gather, page: blank }) => {
  const text = scenario(await blank.screenshot());
  const { table, sit, script } = await gather({ scenario: undefined, text, real_dice: true });
  await script(['referee', { type: 'begin' }]);
  const [referee, ann, bob] = [await sit('referee'), await sit('Ann'), await sit('Bob')];
  const tanks = async () => {
    const view: View = (await api.page(table, 'watch')).view;
    return view.characters[0].position?.map(Math.round);
  };

  await test.step('by drag, by tap when zoomed in, and by key', async () => {
    await drag(referee.card('Tanks'), [40, 60]);
    await expect.poll(tanks).toEqual([40, 60]);
    await referee.tap('Zoom in');
    await referee.card('Tanks').click();
    await referee.page.mouse.click(...(await pointOf(referee.page, [35, 40])));
    await expect.poll(tanks).toEqual([35, 40]);
    await referee.card('Tanks').focus();
    for (const key of ['Enter', 'Shift+ArrowRight', 'Enter']) await referee.page.keyboard.press(key);
    await expect.poll(tanks).toEqual([41, 40]);
    await expectAccessible(referee.page);
  });

  await test.step('the picture is fetched once, and outlasts a reload', async () => {
    await referee.page.reload();
    await seated(referee.page);
    await expect(referee.page.getByAltText('The scenario’s own map')).toBeVisible();
    const sizes = await referee.page.evaluate(() =>
      (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .filter(({ name }) => name.includes('/pictures/'))
        .map(({ transferSize }) => transferSize),
    );
    expect(sizes).toEqual([0]);
  });

  await test.step('a hidden counter is shown only when the referee says', async () => {
    await bob.tab('Map');
    await expect(bob.card('Tanks')).toBeVisible();
    await expect(bob.card('Raiders')).toHaveCount(0);
    await referee.card('Raiders').click();
    await referee.tap('Details');
    await referee.tap('Show it to the table');
    await expect(bob.card('Raiders')).toBeAttached();
  });

  await test.step('a move too far becomes an argument', async () => {
    await ann.tab('Map');
    const picture = ann.page.getByAltText('The scenario’s own map');
    await expect.poll(async () => (await picture.boundingBox())?.height).toBeCloseTo(0.58 * 640, -1);
    await expect(ann.card('Tanks')).toBeInViewport({ ratio: 1 });
    await ann.tap('Zoom out');
    await ann.tap('Zoom out');
    await drag(ann.card('Tanks'), [75, 70]);
    await ann.tap('Argue it');
    await expect(ann.box).toHaveValue('Move Tanks to East.');
  });

  const move = { type: 'move', character: 'tanks', to: 'east' };
  const thrown = (face: number): [string, object][] => [
    ['referee', { type: 'rate', rating: 'average' }],
    ['Ann', { type: 'throw' }],
    ['Ann', { type: 'faces', faces: [face] }],
  ];
  await script(
    ['Ann', { type: 'argue', text: 'We teleport.' }],
    ['referee', { type: 'send_back', note: 'Try roads.' }],
    ['Ann', { type: 'argue', text: 'We drive east.', effects: [move] }],
    ['referee', { type: 'amend', effects: [move, { type: 'track', track: 'alert', by: 2 }] }],
    ...thrown(1),
    ['referee', { type: 'take_back' }],
    ...thrown(6),
  );
  await referee.tap('Mark argument 1 for the debrief');
  await script(['referee', { type: 'end' }], ['referee', { type: 'verdict' }]);
  await ann.page.getByLabel('Why (optional)').fill('We got wet.');
  await ann.tap('Partly');
  await expect(referee.region('Turning points')).toContainText('We drive east.');

  const report = (await downloaded(referee.page, 'Report (HTML)')).text;
  const headings = [...report.matchAll(/<h2>([^<]*)/g)].map(([, heading]) => heading);
  expect(headings.slice(0, 4)).toEqual(['Summary', 'Turning points', 'The tracks', 'Questions for discussion']);
  for (const part of [
    'aria-label="Alert: Calm, War"',
    'own view: partly. We got wet.',
    'Sent back (“Try roads.”). It then read: “We teleport.”',
    'Amended. Its effects had been: Move Tanks to East.',
    'A throw of 1 (average, it fails) was taken back.',
    'Hold <strong>the ford</strong>. &#60;b&#62;Raw',
  ]) {
    expect(report).toContain(part);
  }
});

test('a referee runs two turns of the crisis, at one key a submission', async ({ gather }) => {
  const teams = ['Karzan', 'The Compact', 'Ilmara', 'The Sevra Committee', 'The Relief Mission'];
  const { sit, script } = await gather({ scenario: 'sevra', players: teams });
  await script(['referee', { type: 'begin' }]);
  const referee = await sit('referee');
  await expect(referee.card('Submarine Burbot')).toBeVisible();
  for (const turn of [1, 2]) {
    await script(
      ...teams.map((team): [string, object] => [team, { type: 'argue', text: `${team} acts in week ${turn}.` }]),
    );
    const unrated = referee.page.getByRole('group', { name: 'Rate it' });
    await expect(unrated).toHaveCount(5);
    await expect(unrated.last()).toBeInViewport({ ratio: 1 });
    for (let left = 4; left >= 0; left--) {
      await referee.page.keyboard.press('2');
      await expect(unrated).toHaveCount(left);
    }
    await expect(referee.button('Throw them all')).toBeFocused();
    await referee.page.keyboard.press('Enter');
    await referee.tap('Publish the report');
  }
  await expect(referee.button('Zoom out')).toBeDisabled();
  await expect(referee.page.getByRole('article', { name: 'Thirty below' })).toBeVisible();
  await expect(referee.page.getByRole('meter', { name: 'Hardship' })).toHaveAttribute('aria-valuenow', '7');
  await expect(referee.page.getByRole('article', { name: 'An intercept' })).toContainText('The Compact only');
});
