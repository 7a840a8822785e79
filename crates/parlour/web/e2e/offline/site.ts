/** The offline edition on a plain file server, under a path. `scripts/build-site --quick` builds what it serves. */
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { test as base, expect } from '../support';

export const FOLDER =
  process.env.PARLOUR_SITE ?? fileURLToPath(new URL('../../../../../target/site-quick', import.meta.url));
const PATH = '/club/games/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export class Site {
  url = '';
  /** Changes a file on its way out, or with null fails to send it. */
  alter = (_name: string, content: Buffer): Buffer | string | null => content;

  private readonly server = createServer(({ url = '' }, response) => {
    const { pathname } = new URL(url, this.url);
    const name = pathname.slice(PATH.length) || 'index.html';
    if (!pathname.startsWith(PATH) || !existsSync(join(FOLDER, name))) return response.writeHead(404).end();
    const content = this.alter(name, readFileSync(join(FOLDER, name)));
    if (content === null) return response.destroy();
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' });
    response.end(content);
  });

  async start() {
    if (!existsSync(FOLDER)) throw new Error('These tests need the site. Run scripts/build-site --quick.');
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PATH}`;
    return this;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  /** Opens the home page, and waits until the whole site is kept. */
  async visit(page: Page) {
    await page.goto(this.url);
    await expect(page.getByText('Ready to play with no network.')).toBeVisible();
  }
}

export const test = base.extend<{ site: Site }>({
  site: async ({ context }, use) => {
    await context.addInitScript(
      (key) => location.host && sessionStorage.setItem(key, '7'),
      `parlour:${PATH}:fixed-seed`,
    );
    const site = await new Site().start();
    await use(site);
    site.stop();
  },
});
