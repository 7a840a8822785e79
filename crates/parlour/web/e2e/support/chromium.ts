/** The system's Chromium: the one named in CHROMIUM, or the first on PATH. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** A name that the browser resolves to loopback. Unlike localhost, it is not a secure context. */
export const PLAIN_HOST = 'parlour.test';

export function launchOptions() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error('The browser tests need Chromium. Install it, or give its path in CHROMIUM.');
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
  ];
  return { executablePath, args };
}
