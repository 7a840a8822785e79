import { PHONE, expect, expectAccessible } from '../support';
import { Person, test } from './person';

const TYPED: Record<string, string> = {
  'Say what happens': 'Somebody has stolen the plans of the fortress. It is a crime!',
  'Keep a secret': 'I search Balbi’s coat and find a wax key that proves his guilt.',
  'Make the arrest': 'I arrest Balbi, because Balbi is foppish.',
  'A conflict': 'I arrest Balbi after all.',
};

const CHIPS: Record<string, RegExp> = {
  'Say what happens': /crime/,
  'Keep a secret': /evidence/,
  'Make the arrest': /arrest/,
  'A conflict': /arrest/,
};

test('a newcomer closes the lesson’s case by typing alone', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  const me = new Person(page);
  await page.goto('./');
  await page
    .getByRole('article')
    .filter({ hasText: 'Spies in Dresden' })
    .getByRole('link', { name: 'Teach me' })
    .click();
  const heading = me.region('Lesson').getByRole('heading');
  await expect(heading).toHaveText('Stay where you are');
  await expectAccessible(page);

  const closed = heading.filter({ hasText: 'Case closed' });
  for (;;) {
    await closed.or(me.button('Pass')).or(me.button('Done moving')).first().waitFor();
    const title = await heading.innerText();
    if (title === 'Case closed') break;
    if (title === 'Stay where you are') {
      await me.tap('Done moving');
      await expect(heading).not.toHaveText(title);
      continue;
    }
    await me.types(TYPED[title]);
    const chips = me.region('Your argument').getByRole('button', { name: /^Correct: / });
    await expect(chips).toHaveText([CHIPS[title]]);
    await me.argue(TYPED[title], { secret: title === 'Keep a secret' });
    // An argument that is sent before its warning shows is held back, to be sent again.
    const risk = me.button('Argue, and risk the secret');
    await risk.or(me.button('Throw')).first().waitFor();
    if (await risk.isVisible()) await me.tap('Argue, and risk the secret');
    await me.throws();
  }
  await expect(me.region('Lesson').getByRole('link', { name: 'Play the full game' })).toBeVisible();
  await me.sees('Colonel Balbi, .*a prisoner');
});
