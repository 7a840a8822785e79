/**
 * Serves the offline edition's host over HTTP, so that the server's API tests can run against it. It is the worker's
 * own code and module, with IndexedDB in memory. On stdin, `crash` ends the host, and `restart` starts another too.
 */
import 'fake-indexeddb/auto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { WebSocketServer } from 'ws';
import type { FromWorker } from '../../src/offline/protocol';
import { serve, type Serving } from '../../src/offline/worker/serve';

const { values } = parseArgs({ options: { 'fixed-seed': { type: 'string' } } });
const bindings = process.env.PARLOUR_WASM as string;
const fixedSeed = values['fixed-seed'] === undefined ? undefined : Number(values['fixed-seed']);
const module = new WebAssembly.Module(readFileSync(`${bindings}/host_bg.wasm`));
const listeners = new Map<number, (message: FromWorker) => void>();
let next = 0;
let host: Serving;

async function start() {
  // A new query gives a new instance.
  const { default: load, open } = await import(`${pathToFileURL(bindings)}/host.js?${next++}`);
  await load({ module_or_path: module });
  return serve(open, { database: 'parlour', wake: true, fixedSeed }, (message) => {
    if (message.type === 'crashed') throw new Error(message.cause);
    if ('n' in message) listeners.get(message.n)?.(message);
  });
}

const server = createServer(async (incoming, outgoing) => {
  const { method = '', url: path = '', headers } = incoming;
  const [n, token] = [next++, headers.authorization?.replace('Bearer ', '')];
  listeners.set(n, (message) => {
    listeners.delete(n);
    if (message.type !== 'reply') return;
    outgoing.writeHead(message.reply.status, { 'Content-Type': message.reply.mediaType }).end(message.reply.body);
  });
  const device = headers['x-parlour-device'] as string | undefined;
  host.receive({ type: 'request', n, request: { method, path, token, device, body: await buffer(incoming) } });
});

const sockets = new WebSocketServer({ server }).on('connection', (socket, { url = '' }) => {
  const [n, owner] = [next++, host];
  listeners.set(n, (message) => {
    if (message.type === 'message') socket.send(message.text);
    if (message.type === 'closed') socket.close(message.code);
  });
  socket.on('close', () => owner.receive({ type: 'close', n }));
  socket.once('message', (hello) => {
    owner.receive({ type: 'open', n, table: url.split('/')[3], hello: String(hello) });
    socket.on('message', (text) => owner.receive({ type: 'send', n, text: String(text) }));
  });
});

async function listen() {
  host = await start();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  console.log(`Parlour is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}

await listen();
for await (const command of createInterface(process.stdin)) {
  host.stop();
  server.close().closeAllConnections();
  sockets.clients.forEach((socket) => socket.terminate());
  if (command === 'restart') await listen();
}
process.exit();
