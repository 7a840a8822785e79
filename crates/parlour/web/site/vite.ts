/** The offline edition: the usual page, with a worker for its host, a manifest and a service worker. */
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defineConfig, mergeConfig, type Plugin } from 'vite';
import page from '../vite.config.ts';

const { PARLOUR_WASM, PARLOUR_SITE } = process.env;
if (!PARLOUR_WASM || !PARLOUR_SITE) throw new Error('The site is built by scripts/build-site.');

/** The server sends its policy as a header. A static site can only put it in the page. */
const POLICY = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'";

const FROM_DISK =
  'A browser cannot run Parlour straight from a folder. Put this folder on any web server and open its address, ' +
  'or use the Parlour program, which needs no other server.';

const entry: Plugin = {
  name: 'offline-entry',
  transformIndexHtml: { order: 'pre', handler: (html) => html.replace('/src/main.ts', '/src/offline/main.ts') },
};

const tags: Plugin = {
  name: 'offline-tags',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
    { tag: 'meta', attrs: { name: 'apple-mobile-web-app-title', content: 'Parlour' }, injectTo: 'head' },
    { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.webmanifest' }, injectTo: 'head' },
    { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-192.png' }, injectTo: 'head' },
    { tag: 'p', attrs: { id: 'from-disk', role: 'alert', hidden: true }, children: FROM_DISK, injectTo: 'body' },
    { tag: 'script', attrs: { src: 'from-disk.js' }, injectTo: 'body' },
  ],
};

/** Asks the host for its scenarios now, so that the home page need not wait for it to start and to read them all. */
function scenarios(bindings: string): Plugin {
  return {
    name: 'offline-scenarios',
    async generateBundle() {
      const { initSync, open } = await import(pathToFileURL(join(bindings, 'host.js')).href);
      initSync({ module: readFileSync(join(bindings, 'host_bg.wasm')) });
      const never = () => new Promise(() => {});
      const outside = { store: async () => '"missing"', sleep: never, giveWay: async () => {}, random() {} };
      const host = await open({ ...outside, panicked: console.error }, false);
      const [status, , source] = await host.answer('GET', '/api/scenarios', undefined, undefined, new Uint8Array());
      if (status !== 200) throw new Error(source);
      this.emitFile({ type: 'asset', fileName: 'scenarios.json', source });
    },
  };
}

/** Adds the manifest and icons, and last the service worker, with the list of every other file and a hash of them all. */
function serviceWorker(site: string): Plugin {
  return {
    name: 'service-worker',
    writeBundle() {
      cpSync('site/public', site, { recursive: true });
      const files = readdirSync(site, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
        .sort();
      const hash = files.reduce((hash, file) => hash.update(readFileSync(join(site, file))), createHash('sha256'));
      const list = `const VERSION = '${hash.digest('hex').slice(0, 16)}';\nconst FILES = ${JSON.stringify(files)};\n`;
      writeFileSync(join(site, 'service-worker.js'), list + readFileSync('site/service-worker.js', 'utf8'));
    },
  };
}

const alias = { 'parlour-wasm': resolve(PARLOUR_WASM) };

export default mergeConfig(
  page,
  defineConfig({
    plugins: [entry, tags, scenarios(PARLOUR_WASM), serviceWorker(PARLOUR_SITE)],
    resolve: { alias },
    // The whole site is fetched sooner or later, and a few large files compress better than many small ones.
    build: { outDir: PARLOUR_SITE, cssCodeSplit: false },
  }),
);
