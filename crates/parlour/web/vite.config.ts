import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import floor from './src/floor.json' with { type: 'json' };

/** `vite` and `vite preview` pass the API on to a running server. Host stays as sent, so that it matches Origin. */
const proxy = { '/api': { target: process.env.PARLOUR_API ?? 'http://127.0.0.1:1755', ws: true, changeOrigin: false } };

export default defineConfig({
  base: './',
  plugins: [svelte()],
  resolve: {
    alias: { 'milsymbol/parts': fileURLToPath(new URL('node_modules/milsymbol/index.mjs', import.meta.url)) },
  },
  build: {
    target: [...Object.entries(floor).map(([browser, version]) => browser + version), `ios${floor.safari}`],
    outDir: process.env.PARLOUR_WEB_OUT ?? 'dist',
    emptyOutDir: true,
    // The content security policy allows files from the server, and nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: { host: '127.0.0.1', proxy },
  preview: { host: '127.0.0.1', proxy },
});
