import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, seated, test } from '../support';
import { PLAIN_HOST } from '../support/chromium';
import { freePort } from '../support/server';
import { begin, button, expectTurn, linkFor } from './steps';

/** A real nginx, set up with the very lines that the hosting page gives. */
function startNginx(port: number, upstream: string) {
  const page = readFileSync(new URL('../../../../../docs/hosting.md', import.meta.url), 'utf8');
  const location = page.split('```nginx')[1].split('```')[0].replace('127.0.0.1:1755', upstream);
  const folder = mkdtempSync(join(tmpdir(), 'parlour-nginx-'));
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const http = `access_log off; ${scratch.join(' ')} server { listen 127.0.0.1:${port}; ${location} }`;
  writeFileSync(join(folder, 'nginx.conf'), `daemon off; master_process off; pid pid; events {} http { ${http} }`);
  const nginx = spawn(process.env.NGINX_BIN ?? 'nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  return async () => {
    if (nginx.kill()) await once(nginx, 'exit');
    rmSync(folder, { recursive: true, force: true });
  };
}

test('two devices play behind a real nginx under /club/games/', async ({ page, newDevice, ownServer }) => {
  const port = await freePort();
  const address = `http://${PLAIN_HOST}:${port}/club/games/`;
  const server = await ownServer(['--public-url', address, '--base-path', '/club/games']);
  const stopNginx = startNginx(port, new URL(server.url).host);
  try {
    await expect(async () =>
      expect((await fetch(`http://127.0.0.1:${port}/club/games/api/health`)).ok).toBe(true),
    ).toPass();
    await begin(page, `${address}#/new/nutcracker`, { Mice: 'link' });
    const link = await linkFor(page, 'Mice').inputValue();
    expect(link).toContain(`${address}#/join/`);
    await expectTurn(page, false);

    const guest = await newDevice();
    await guest.goto(link);
    await seated(guest);
    await button(guest, 'End turn').click();
    await expectTurn(page);
  } finally {
    await stopNginx();
  }
});
