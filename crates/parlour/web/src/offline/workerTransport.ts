/** The page's transport when the host is in a worker. Studies have a second worker, so that no game waits for one. */
import { fullKey, load } from '../api/storage';
import type { Transport } from '../api/transport';
import { device } from './device.svelte';
import { HostWorker } from './hostWorker';
import type { Reply } from './protocol';

/** The routes, besides those that GET, which change nothing and so may be tried again. */
const HARMLESS = /^(scenarios|drafts)\/|\/preview(\?|$)/;
/** The routes that make a table. */
const MAKING = /^(tables|records)$/;

const LOST: Reply = {
  status: 500,
  mediaType: 'application/json',
  body: JSON.stringify({
    error:
      'WebAssembly' in globalThis
        ? 'Parlour had to start again, or could not load. Nothing is lost: try once more.'
        : 'Parlour needs WebAssembly, which this browser has turned off. In Lockdown Mode, make an exception for this site.',
  }),
};

function hostWorker(wake: boolean, patience: number): HostWorker {
  return new HostWorker({
    start: { database: fullKey('host'), wake, fixedSeed: load('fixed-seed', undefined, 'session') },
    patience,
    spawn: () => new Worker(new URL('./worker/worker.ts', import.meta.url)),
    storage: (trouble) => (device.storageTrouble = trouble),
  });
}

export function workerTransport(): Transport {
  const tables = hostWorker(true, 20);
  // It answers between games, and one game with several variants can take a slow tablet a long while.
  const lab = hostWorker(false, 300);
  tables.start();
  return {
    onDevice: true,
    unreachable: 'Parlour is getting ready…',
    async fetch(path, { method, headers, body }) {
      // The site's build has the answer ready. Its headers are left behind, since a cached Date would set the clock.
      if (path === 'scenarios')
        return fetch('scenarios.json').then(({ body, status }) => new Response(body, { status }));
      const worker = path.startsWith('studies') ? lab : tables;
      const request = {
        method,
        path: `/api/${path}`,
        token: headers.Authorization?.replace('Bearer ', ''),
        device: headers['X-Parlour-Device'],
        body: new Uint8Array(await new Response(body).arrayBuffer()),
      };
      let reply = await worker.request(request);
      if (method === 'GET' || HARMLESS.test(path)) reply ??= await worker.request(request);
      reply ??= LOST;
      if (reply.status === 200 && MAKING.test(path)) void device.askToKeep();
      return new Response(reply.body, { status: reply.status, headers: { 'Content-Type': reply.mediaType } });
    },
    socket: (path, hello, listener) => tables.socket(decodeURIComponent(path.split('/')[1]), hello, listener),
  };
}
