/** Measures the offline edition in Chromium. `scripts/bench-site` runs it, and docs/offline.md gives the method. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { preview } from 'vite';

const [site, binary] = process.argv.slice(2);
const RUNS = 5;
const SLOWDOWN = 4;
const STUDIES = [
  { level: 'quick', games: 5000 },
  { level: 'strong', games: 3 },
];

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const server = await preview({ configFile: false, build: { outDir: site }, preview: { host: '127.0.0.1', port: 0 } });
const [url] = server.resolvedUrls.local;

async function withPage(measure) {
  const args = ['--disable-gpu', '--disable-background-networking', '--disable-component-update'];
  const browser = await chromium.launchServer({ executablePath: process.env.CHROMIUM, args, host: '127.0.0.1' });
  const page = await (await chromium.connect(browser.wsEndpoint())).newPage({ viewport: { width: 1024, height: 768 } });
  try {
    return await measure(page, browser.process().pid);
  } finally {
    await browser.close();
  }
}

/** DevTools would slow only the page's thread, so the whole browser is stopped for three quarters of every 20 ms. */
function slow(group) {
  const loop = `const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    for (;;) { process.kill(-${group}, 'SIGSTOP'); pause(${5 * (SLOWDOWN - 1)}); process.kill(-${group}, 'SIGCONT'); pause(5); }`;
  const child = spawn(process.execPath, ['-e', loop]);
  return async () => {
    child.kill();
    await once(child, 'exit');
    process.kill(-group, 'SIGCONT');
  };
}

/** Seconds from the first request, through Play and Begin, until the battle asks for a move. */
async function firstBattle(page, group, slowing) {
  await page.addInitScript(() => {
    const steps = ['a.primary[href="#/new/nutcracker"]', 'form button.primary'];
    window.playable = new Promise((resolve) => {
      new MutationObserver(() => {
        if (steps[0] && document.querySelector(steps[0])) document.querySelector(steps.shift()).click();
        if (document.querySelector('.theatre[data-asked]')) resolve(performance.now() / 1000);
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
  });
  // Taps are not kept waiting by the Mice's first moves.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const devtools = await page.context().newCDPSession(page);
  if (slowing === 'page') await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const restore = slowing === 'browser' ? slow(group) : undefined;
  try {
    await page.goto(url, { waitUntil: 'domcontentloaded' });
    return await page.evaluate(() => window.playable);
  } finally {
    await restore?.();
  }
}

/** The seconds that a study takes in the site's worker. */
async function studyInWorker(page, study) {
  await page.goto(`${url}manifest.webmanifest`);
  const script = `assets/${readdirSync(`${site}/assets`).find((name) => name.startsWith('worker-'))}`;
  return page.evaluate(
    async ([script, { level, games }]) => {
      const worker = new Worker(script);
      worker.postMessage({ database: 'bench', wake: false });
      const ask = (method, path, json) =>
        new Promise((resolve) => {
          worker.onmessage = ({ data }) => data.reply && resolve(JSON.parse(data.reply.body));
          const body = new TextEncoder().encode(JSON.stringify(json));
          worker.postMessage({ type: 'request', n: 0, request: { method, path, body } });
        });
      const levels = { mice: level, toys: level };
      let progress = await ask('POST', '/api/studies', { scenario: 'nutcracker', games, levels });
      while (!progress.over) {
        await new Promise((resolve) => setTimeout(resolve, 400));
        progress = await ask('GET', `/api/studies/${progress.id}`);
      }
      return { seconds: progress.seconds, moves: progress.reports[0].figure_moves };
    },
    [script, study],
  );
}

function studyNatively({ level, games }) {
  const args = `sim nutcracker --threads 1 --json --games ${games} --tally ${games} --mice ${level} --toys ${level}`;
  const began = performance.now();
  const report = JSON.parse(execFileSync(binary, args.split(' '), { stdio: ['ignore', 'pipe', 'ignore'] }));
  return { seconds: (performance.now() - began) / 1000, moves: report.figure_moves };
}

async function report(name, measure) {
  const values = [];
  while (values.length < RUNS) values.push(await measure());
  console.log(`${name}: ${median(values).toFixed(2)} (${values[0].toFixed(2)} to ${values.at(-1).toFixed(2)})`);
}

for (const slowing of ['nothing', 'page', 'browser']) {
  await report(`Seconds to the first battle, slowing ${slowing}`, () =>
    withPage((page, group) => firstBattle(page, group, slowing)),
  );
}
for (const study of STUDIES) {
  await report(`Share of native speed, ${study.level}`, async () => {
    const [worker, native] = [await withPage((page) => studyInWorker(page, study)), studyNatively(study)];
    if (worker.moves !== native.moves) throw new Error('The two editions played different games.');
    return native.seconds / worker.seconds;
  });
}
await server.close();
