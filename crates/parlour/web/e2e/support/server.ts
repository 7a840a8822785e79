/** The real binary, on a free loopback port, with data of its own. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BINARY =
  process.env.PARLOUR_BIN ?? fileURLToPath(new URL('../../../../../target/debug/parlour', import.meta.url));

/** Every table's dice follow from it. Set PARLOUR_SEED to try the tests on other games. */
const SEED = process.env.PARLOUR_SEED ?? '7';

export class Server {
  /** Its address, ending in a slash. */
  url = '';
  private readonly data = mkdtempSync(join(tmpdir(), 'parlour-e2e-'));
  private process?: ChildProcess;

  constructor(
    private readonly flags: string[] = [],
    private port = 0,
  ) {}

  /** Starts it; after `kill`, on the same port and data. */
  async start() {
    const args = ['serve', '--no-open', '--fixed-seed', SEED, '--port', String(this.port), '--data', this.data];
    const child = (this.process = spawn(BINARY, [...args, ...this.flags]));
    let printed = '';
    this.url = await new Promise<string>((resolve, reject) => {
      child.stderr.on('data', (chunk) => (printed = (printed + chunk).slice(-4000)));
      child.stdout.on('data', (chunk) => {
        const address = /https?:\/\/\S+/.exec(String(chunk));
        if (address) resolve(address[0].replace(/\/?$/, '/'));
      });
      child.on('error', reject);
      child.on('exit', (code) => reject(new Error(`The server exited with ${code}: ${printed}`)));
    });
    this.port = Number(new URL(this.url).port);
    return this;
  }

  async kill() {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async dispose() {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}

/** A port for a server whose flags must name its own address. */
export async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}
