/** What someone does in the editor. */
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { button } from '../shell/steps';
import { expect } from '../support';

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const turnTo = (page: Page, part: string) => page.getByRole('navigation').getByText(part).click();

export async function start(page: Page, choice: string) {
  await page.goto('./');
  await page.getByRole('link', { name: /Write a scenario/ }).click();
  await page.getByRole('button', { name: choice }).click();
  await expectStatus(page, 'Ready to play');
}

export async function expectStatus(page: Page, words: string) {
  await expect(page.locator('footer [role=status][aria-busy=false]')).toHaveText(words);
}

export async function add(page: Page, noun: string, name: string) {
  await button(page, `Add a ${noun}`).click();
  await expect(field(page, 'Name')).toBeFocused();
  await page.keyboard.insertText(name);
}

export async function downloaded(page: Page, label = 'Download') {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, text: await readFile(path, 'utf8') };
}

export async function upload(page: Page, content: string | Buffer, name = 'scenario.toml') {
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}
