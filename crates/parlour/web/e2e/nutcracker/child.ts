/** Meeting the battle as a child does: by ear, and by the pointing hand. */
import type { Page } from '@playwright/test';

export const fingertip = (page: Page) => page.getByTestId('fingertip');
export const closing = (page: Page) => page.getByRole('region', { name: /^(You did it|Good try)!$/ });
export const spoken = (page: Page): Promise<string[]> => page.evaluate(() => Reflect.get(window, 'spoken'));

/** Stands in for a voice, which the test browser lacks. A `slow` one talks until `finishSpeaking`. */
export function listen(slow?: boolean) {
  const spoken: string[] = [];
  let current: SpeechSynthesisUtterance | undefined;
  function finishSpeaking() {
    const ended = current;
    current = undefined;
    ended?.dispatchEvent(new Event('end'));
  }
  Object.assign(window, { spoken, finishSpeaking });
  Object.defineProperty(speechSynthesis, 'speaking', { get: () => !!current });
  speechSynthesis.cancel = () => (current = undefined);
  speechSynthesis.speak = (utterance) => {
    spoken.push(utterance.text);
    current = utterance;
    utterance.dispatchEvent(new Event('start'));
    if (!slow) setTimeout(finishSpeaking);
  };
}

export function hideAllText() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { color: transparent !important } text { display: none }');
  document.adoptedStyleSheets = [sheet];
}

/** Touches the screen where the hand points, knowing nothing of what is there. */
export async function followHand(page: Page) {
  const tip = await page
    .waitForFunction(() => document.querySelector('[data-testid="fingertip"]'))
    .then((it) => it.asElement());
  const box = await tip?.boundingBox();
  if (!tip || !box) return;
  await page.touchscreen.tap(box.x, box.y);
  await page.waitForFunction(
    ([tip, box]) => {
      const { x, y } = tip.getBoundingClientRect();
      return !tip.isConnected || x !== box.x || y !== box.y;
    },
    [tip, box] as const,
  );
}

export const finishSpeaking = (page: Page) => page.evaluate(() => Reflect.get(window, 'finishSpeaking')());

/** The name of the button under the fingertip, if the hand is out. */
export function pointedAt(page: Page) {
  return page.evaluate(() => {
    const tip = document.querySelector('[data-testid="fingertip"]')?.getBoundingClientRect();
    return tip && document.elementFromPoint(tip.x, tip.y)?.closest('button')?.getAttribute('aria-label');
  });
}
