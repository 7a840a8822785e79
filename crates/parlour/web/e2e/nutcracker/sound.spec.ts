import type { Page } from '@playwright/test';
import { expect, PHONE, seated, test } from '../support';
import { answer, button, prompt, square } from './battle';

/** Safari before 16.4, which does not say whether there has been a tap. Its voice talks until the test stops it. */
function oldSafari() {
  Object.defineProperty(navigator, 'userActivation', { value: undefined });
  const ears = { woken: [] as string[], levels: [] as number[], spoken: [] as SpeechSynthesisUtterance[] };
  Object.assign(window, { ears });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      ears.woken.push(window.event?.type ?? 'outside a tap');
    }
  };
  AudioParam.prototype.setTargetAtTime = function (level) {
    ears.levels.push(level);
    return this;
  };
  speechSynthesis.speak = (utterance) => void ears.spoken.push(utterance);
}

const heard = (page: Page): Promise<{ woken: string[]; levels: number[]; spoken: string[] }> =>
  page.evaluate(() => {
    const { woken, levels, spoken } = Reflect.get(window, 'ears');
    return { woken, levels, spoken: spoken.map(({ text }: SpeechSynthesisUtterance) => text) };
  });

/** Has the latest utterance start or end, and gives the level that the music then makes for. */
const levelAfter = (page: Page, type: 'start' | 'end'): Promise<number> =>
  page.evaluate(async (type) => {
    const { levels, spoken } = Reflect.get(window, 'ears');
    spoken.at(-1).dispatchEvent(new Event(type));
    await new Promise(requestAnimationFrame);
    return levels.at(-1);
  }, type);

test('on an old iPad, sound wakes inside the first tap, and the music sinks under the voice', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  await page.goto('#/story');
  await page.getByRole('button', { name: /^Chapter 2: / }).tap();
  await seated(page);
  await page.addInitScript(oldSafari);
  await page.reload();
  await button(page, 'Read it again').waitFor();
  expect(await heard(page)).toEqual({ woken: [], levels: [], spoken: [] });

  // The first is dropped, as Safari may drop one.
  for (let taps = 0; taps < 2; taps++) await button(page, 'Read it again').tap();
  const story = expect.stringMatching(/^The Nutcracker is a Prince/);
  expect(await heard(page)).toMatchObject({ woken: ['pointerup'], spoken: [story, story] });

  await button(page, 'Raise the curtain').tap();
  await answer(page, () => square(page, 'box').tap());
  await expect(prompt(page)).toContainText(/Tap|bugle|bell/);
  const [under, full] = [await levelAfter(page, 'start'), await levelAfter(page, 'end')];
  expect(under).toBeGreaterThan(0);
  expect(full).toBeGreaterThan(4 * under);
});
