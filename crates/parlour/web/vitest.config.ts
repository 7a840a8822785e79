import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import page from './vite.config.ts';

export default defineConfig({
  plugins: [svelte()],
  resolve: page.resolve,
  test: { include: ['src/**/*.test.ts', 'lint/*.test.js'], maxWorkers: 1, testTimeout: 30_000 },
});
