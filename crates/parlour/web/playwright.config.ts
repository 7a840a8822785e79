import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/chromium';

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    // Animations take real time, and are drawn in software. A test that is about one asks for `ANIMATED`.
    reducedMotion: 'reduce',
  },
});
