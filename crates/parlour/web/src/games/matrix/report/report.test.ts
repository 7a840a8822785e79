import { marked } from 'marked';
import { expect, test } from 'vitest';
import { toHtml, toMarkdown, type Chapter, type Report } from './report';

function report(typed: string): Report {
  const chapter = (place: string): Chapter => ({
    title: typed,
    items: [
      { text: typed, hushed: true },
      { lead: typed, result: typed, text: typed, notes: [typed] },
    ],
    tracks: [typed],
    plots: [{ name: typed, min: 0, max: 1, steps: [typed, typed], values: [0, 1] }],
    chart: {
      art: null,
      places: ['inn', 'mill'].map((id) => ({ id, name: `${id} ${typed}`, art: null, parent: null, links: [] })),
      pieces: [
        {
          key: 'a',
          card: 'a',
          kind: 'character',
          name: typed,
          place,
          owner: { name: typed, seat: 0 },
          under: [{ kind: 'secret', name: typed }],
        },
      ],
    },
  });
  return {
    title: typed,
    viewpoint: typed,
    outcome: typed,
    chapters: [chapter('inn'), chapter('mill')],
  };
}

const tags = (page: string) =>
  [...page.matchAll(/<([a-z]\w*)/g)].map(([, tag]) => tag).filter((tag) => tag !== 'path' && tag !== 'text');
const HOSTILE = '"></title><img src=x onerror=alert(1)> | [a](b) **c**\n# d';

test('nothing typed adds an element to the HTML report', () => {
  expect(tags(toHtml(report(HOSTILE)))).toEqual(tags(toHtml(report('plain'))));
});

test('nothing typed adds an element to the Markdown report', () => {
  const shown = (typed: string) => tags(marked.parse(toMarkdown(report(typed)), { async: false }));
  expect(shown(HOSTILE)).toEqual(shown('plain'));
  expect(shown('plain').filter((tag) => tag === 'img')).toHaveLength(4);
});

test('each turn has its own map, and every picture is in the file', () => {
  const page = toHtml(report('Ann'));
  expect([...page.matchAll(/<title>Ann, in (\w+)/g)].map(([, place]) => place)).toEqual(['inn', 'mill']);
  const targets = [...page.matchAll(/(?:href|src)="([^"]*)"/g)].map(([, target]) => target ?? '');
  expect(targets.length).toBeGreaterThan(4);
  expect(targets.filter((target) => !page.includes(`<symbol id="${target.slice(1)}"`))).toEqual([]);
});

test('a Markdown map holds any script', () => {
  const [, picture = ''] = /map-0]: .*?base64,(.*)/.exec(toMarkdown(report('Жуков'))) ?? [];
  expect(new TextDecoder().decode(Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0)))).toContain(
    'Жуков, in inn',
  );
});

test('a scenario’s own pictures are in the file once, however many maps show them', () => {
  const plain = report('Ann');
  const [picture, image] = ['data:image/png;base64,TWFw', 'data:image/png;base64,RmFjZQ=='];
  const chapters = plain.chapters.map(({ chart, ...rest }) => ({
    ...rest,
    chart: chart && {
      ...chart,
      field: { regions: [], links: [] },
      picture,
      pieces: chart.pieces.map((piece) => ({ ...piece, image })),
    },
  }));
  const page = toHtml({ ...plain, chapters });
  expect([picture, image].map((url) => page.split(url).length - 1)).toEqual([1, 1]);
});

test('names on paper are whole, on cards and on a field', () => {
  const name = 'People’s Republic of China, Eastern Theatre Command';
  const plain = report(name);
  const field = { regions: [], links: [] };
  const onField = plain.chapters.map(({ chart, ...rest }) => ({ ...rest, chart: chart && { ...chart, field } }));
  for (const [chapters, names] of [
    [plain.chapters, 4],
    [onField, 3],
  ] as const) {
    const [, map = ''] = toHtml({ ...plain, chapters }).split('aria-label="The map after');
    const lettering = [...map.slice(0, map.indexOf('</svg>')).matchAll(/<text[^>]*>([^<]*)/g)]
      .map(([, line]) => line)
      .join('');
    expect(lettering.replaceAll(' ', '').split(name.replaceAll(' ', ''))).toHaveLength(names + 1);
  }
});
