/** The page's own patching, on what the real host sends. The dice, and so the games, are seeded. */
import { completed, type SentPage } from '../../src/api/abridged';
import { expect, test, tokenOf } from '../support';

function whole(pages: SentPage[]): unknown[] {
  let latest: SentPage | undefined;
  return pages.map((page) => (latest = completed(page, latest)).view);
}

/** Runs in the browser. */
function pushesToTheEnd({ id, token }: { id: string; token: string }) {
  const socket = new WebSocket(`ws://${location.host}/api/tables/${id}/live`);
  const pages: string[] = [];
  socket.onopen = () => socket.send(JSON.stringify({ token, abridged: 2 }));
  return new Promise<string[]>((resolve) => {
    socket.onmessage = ({ data }) => {
      pages.push(data);
      if (JSON.parse(data).result) resolve(pages);
    };
  });
}

for (const scenario of ['dresden', 'sevra']) {
  test(`patched pushes and frames of ${scenario} are the whole pages`, async ({ api, page }) => {
    const table = await api.makeTable({ scenario, players: 3, settings: { turns: 2 } });
    const seats = table.seats.slice(0, 2).map(({ name }) => tokenOf(table, name));
    await page.goto(api.url);
    const pushes = [];
    for (const token of seats) {
      const greeted = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
      pushes.push(page.evaluate(pushesToTheEnd, { id: table.id, token }));
      await greeted;
    }
    await api.followHints(table);

    for (const [n, token] of seats.entries()) {
      const replay = async (query: string): Promise<SentPage[]> =>
        (await api.call(`tables/${table.id}/replay?${query}`, token)).frames;
      const wanted = await replay('');
      const frames = [...(await replay('abridged=2&count=9')), ...(await replay('abridged=2&from=9'))];
      expect(whole(frames)).toEqual(wanted.map(({ view }) => view));

      const pushed = (await pushes[n]).map((text): SentPage => JSON.parse(text));
      expect(whole(pushed)).toEqual(pushed.map(({ version }) => wanted.find((it) => it.version === version)?.view));
      for (const pages of [frames, pushed]) expect(pages.filter(({ patch }) => patch).length).toBeGreaterThan(10);
    }
  });
}
