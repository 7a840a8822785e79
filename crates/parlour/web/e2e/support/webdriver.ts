/** The system's Firefox and WebKit, which Playwright cannot drive, over W3C WebDriver on a loopback port. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort } from './server';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

export const ENGINES = {
  Firefox: {
    command: [process.env.GECKODRIVER ?? 'geckodriver', '--websocket-port=0'],
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'], prefs: { 'network.proxy.type': 0 } } },
  },
  WebKit: {
    command: ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1280x1024x24', 'WebKitWebDriver'],
    capabilities: {},
  },
};

export class Browser {
  private session = '';

  private constructor(
    private readonly driver: ChildProcess,
    private readonly url: string,
  ) {}

  static async start(engine: keyof typeof ENGINES) {
    const { command, capabilities } = ENGINES[engine];
    const port = await freePort();
    // In a process group of its own, so that the browser and its display end with it.
    const driver = spawn(command[0], [...command.slice(1), `--port=${port}`], { detached: true, stdio: 'ignore' });
    await once(driver, 'spawn').catch(() => {
      throw new Error(`The ${engine} tests need ${command[0]}. scripts/test installs it, or says how to.`);
    });
    const browser = new Browser(driver, `http://127.0.0.1:${port}`);
    try {
      await expect(() => browser.send('GET', '/status')).toPass({ intervals: [50], timeout: 30_000 });
      const { sessionId } = await browser.send('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
      browser.session = `/session/${sessionId}`;
      await browser.send('POST', '/window/rect', { width: 1024, height: 840 });
      return browser;
    } catch (error) {
      await browser.close();
      throw error;
    }
  }

  private async send(method: string, path: string, body?: object) {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(this.url + this.session + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  goto(url: string) {
    return this.send('POST', '/url', { url });
  }

  /** Runs a function in the page. It can use nothing from outside itself but its arguments. */
  evaluate<Args extends unknown[], T>(script: (...args: Args) => T, ...args: Args): Promise<T> {
    return this.send('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  /** Clicks the button in sight that matches the earliest of the patterns. It throws if none does, or it is covered. */
  async click(...patterns: RegExp[]) {
    const button = await this.evaluate(
      (sources) => {
        const usable = 'button:enabled:not([aria-disabled=true], [aria-busy=true], [inert] *)';
        const buttons = [...document.querySelectorAll<HTMLElement>(usable)].filter((it) => it.getClientRects().length);
        const named = (source: string) => buttons.find((it) => new RegExp(source).test(it.innerText.trim()));
        return sources.map(named).find(Boolean) as unknown as Record<string, string> | null;
      },
      patterns.map(({ source }) => source),
    );
    if (!button) throw new Error(`No button matches ${patterns.join(' or ')}.`);
    await this.send('POST', `/element/${button[ELEMENT]}/click`, {});
  }

  /** The page as a PDF, on paper of this size in centimetres, with the print dialog's usual margins and shrinking. */
  async print(page: { width: number; height: number }) {
    return Buffer.from(await this.send('POST', '/print', { page, background: true }), 'base64');
  }

  async screenshot() {
    return Buffer.from(await this.send('GET', '/screenshot'), 'base64');
  }

  async close() {
    try {
      if (this.session) await this.send('DELETE', '');
    } finally {
      if (this.driver.pid && this.driver.exitCode === null) process.kill(-this.driver.pid);
    }
  }
}
