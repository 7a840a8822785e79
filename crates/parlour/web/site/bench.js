/** Measures the offline edition in Chromium. `scripts/bench-site` runs it, and docs/offline.md gives the method. */
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { preview } from 'vite';

const [site, native] = process.argv.slice(2);
const RUNS = 5;
const SLOWDOWN = 4;
const STUDIES = [
  { level: 'quick', games: 4000 },
  { level: 'strong', games: 1 },
];

const server = await preview({ configFile: false, build: { outDir: site }, preview: { host: '127.0.0.1', port: 0 } });
const [url] = server.resolvedUrls.local;

/** `cpu` gives the seconds of CPU used so far by the pages' processes, which hold their workers, and by all of Chromium. */
async function withPage(measure) {
  const args = ['--disable-gpu', '--disable-background-networking', '--disable-component-update', '--no-proxy-server'];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  try {
    const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, reducedMotion: 'reduce' });
    const devtools = await browser.newBrowserCDPSession();
    await page.goto(`${url}icon-192.png`);
    return await measure(page, async () => {
      const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
      const sum = (processes) => processes.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
      return { pages: sum(processInfo.filter(({ type }) => type === 'renderer')), all: sum(processInfo) };
    });
  } finally {
    await browser.close();
  }
}

/** Seconds from the first request, through Play and Begin, until the battle asks for a move. */
async function firstBattle(page) {
  await page.addInitScript(() => {
    const steps = ['a.primary[href="#/new/nutcracker"]', 'form button.primary'];
    window.playable = new Promise((resolve) => {
      new MutationObserver(() => {
        if (steps[0] && document.querySelector(steps[0])) document.querySelector(steps.shift()).click();
        if (document.querySelector('.theatre[data-asked]')) resolve(performance.now() / 1000);
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
  });
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(() => window.playable);
}

/** DevTools slows only the page's own thread, and neither the worker nor the compiler. */
async function firstBattleThrottled(page) {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return { 'by the clock, with the page throttled': await firstBattle(page) };
}

/** As if every thread had to take its turn on one slow core. */
async function firstBattleByCpu(page, cpu) {
  const before = await cpu();
  const clock = await firstBattle(page);
  const after = await cpu();
  return {
    'by the clock, at full speed': clock,
    [`${SLOWDOWN} times the CPU of the page and its workers`]: SLOWDOWN * (after.pages - before.pages),
    [`${SLOWDOWN} times the CPU of the whole browser`]: SLOWDOWN * (after.all - before.all),
  };
}

/** Runs a study in the site's worker, and gives how many figures moved. */
function studyInWorker(page, study) {
  const script = `assets/${readdirSync(`${site}/assets`).find((name) => name.startsWith('worker-'))}`;
  return page.evaluate(
    async ([script, { level, games }]) => {
      if (!window.worker) (window.worker = new Worker(script)).postMessage({ database: 'bench', wake: false });
      const ask = (method, path, json) =>
        new Promise((resolve) => {
          window.worker.onmessage = ({ data }) => data.reply && resolve(JSON.parse(data.reply.body));
          const body = new TextEncoder().encode(JSON.stringify(json));
          window.worker.postMessage({ type: 'request', n: 0, request: { method, path, body } });
        });
      let progress = await ask('POST', '/api/studies', { scenario: 'nutcracker', games, levels: { level } });
      while (!progress.over) {
        await new Promise((resolve) => setTimeout(resolve, 400));
        progress = await ask('GET', `/api/studies/${progress.id}`);
      }
      return progress.reports[0].figure_moves;
    },
    [script, study],
  );
}

function studyNatively({ level, games }) {
  const timed = ['-c', 'TIMEFORMAT="%U %S"; { time "$@"; } 2>&1', 'bash', native, level, String(games)];
  const [moves, user, system] = String(execFileSync('bash', timed)).split(/\s/).map(Number);
  return { moves, seconds: user + system };
}

async function shareOfNative(page, cpu, study) {
  const before = await cpu();
  const moves = await studyInWorker(page, study);
  const [after, natively] = [await cpu(), studyNatively(study)];
  if (moves !== natively.moves) throw new Error('The two editions played different games.');
  return { [study.level]: natively.seconds / (after.pages - before.pages) };
}

/** Prints the median and range of each figure that `measure` gives. */
async function report(title, measure) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure());
  for (const name of Object.keys(runs[0])) {
    const values = runs.map((run) => run[name]).sort((a, b) => a - b);
    const [least, median, most] = [0, RUNS >> 1, RUNS - 1].map((n) => values[n].toFixed(2));
    console.log(`${title}, ${name}: ${median} (${least} to ${most})`);
  }
}

for (const measure of [firstBattleByCpu, firstBattleThrottled]) {
  await report('Seconds to the first battle', () => withPage(measure));
}
await withPage(async (page, cpu) => {
  for (const study of STUDIES) await report('Share of native speed', () => shareOfNative(page, cpu, study));
});
await server.close();
