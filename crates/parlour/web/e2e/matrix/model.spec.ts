import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Api, expect, expectAccessible, PHONE, seated, test } from '../support';

test('a table says when its arguments go to a language model, and when the model fails', async ({
  newDevice,
  ownServer,
}) => {
  const busy = createServer((_, response) => response.writeHead(429).end()).listen(0, '127.0.0.1');
  await once(busy, 'listening');
  const url = `http://127.0.0.1:${(busy.address() as AddressInfo).port}/v1`;
  const server = await ownServer(['--model-url', url, '--model', 'oracle']);
  try {
    const [api, page] = [new Api(server.url), await newDevice(PHONE)];
    await page.goto(`${server.url}#/new/dresden`);
    await expect(page.getByRole('option', { name: /Language model/ }).first()).toBeAttached();

    const made = await api.makeTable({ scenario: 'strait' });
    await page.goto(api.link(made, 'watch'));
    await seated(page);
    const note = page.getByRole('note').filter({ hasText: 'go to a language model (oracle)' });
    await expect(note).toHaveCount(0);

    for (const seat of made.seats.keys()) {
      await api.call(`tables/${made.id}/seats/${seat}/computer`, made.host, { level: 'model' });
    }
    await expect(note).toBeInViewport({ ratio: 1 });
    await expect(page.getByText('too busy, so the computer played without it').first()).toBeVisible();
    await expectAccessible(page);
  } finally {
    busy.close();
  }
});
