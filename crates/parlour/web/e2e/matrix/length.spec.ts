import { expect } from '../support';
import { test } from './person';

test('a page that stays open draws only the latest of the story, and goes back to its start', async ({ gather }) => {
  const { sit, script, start } = await gather({});
  await start();
  const ann = await sit('Ann');
  for (let n = 1; n <= 70; n++) await script([n % 2 ? 'Bob' : 'referee', { type: 'say', text: `Remark ${n}.` }]);
  const story = ann.region('The story so far');
  await expect(story).toContainText('Remark 70.');
  await expect(story.getByText(/^Remark \d+\.$/)).toHaveCount(50);
  await ann.tap('Show what came earlier', story);
  await expect(story.getByText(/^Remark \d+\.$/)).toHaveCount(70);
});
