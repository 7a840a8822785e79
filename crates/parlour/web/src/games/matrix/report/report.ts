/** The after-action report, as one HTML file or as Markdown. Both hold their own maps. */
import type { Chart } from '../map/piece';
import { Atlas } from './drawing';
import { html, markdown, type Markup } from './text';

export interface Chapter {
  title: string;
  lines: string[];
  /** The table as the chapter left it, if the scenario has a map. */
  chart: Chart | null;
  tracks: string[];
}

export interface Report {
  title: string;
  /** Whose knowledge it is written from. */
  viewpoint: string;
  outcome: string;
  lists: { title: string; items: string[] }[];
  chapters: Chapter[];
}

const STYLE = html`<style>
  body {
    max-width: 60rem;
    margin: auto;
    padding: 1rem;
    background: #fbf6e7;
    color: #2a1f16;
    font:
      1.05rem/1.5 Georgia,
      serif;
  }
  header {
    text-align: center;
  }
  h2 {
    border-bottom: 3px double;
    break-after: avoid;
  }
  li {
    margin: 0.3rem 0;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  figure {
    margin: 1rem 0;
    break-inside: avoid;
  }
  figcaption {
    font-style: italic;
    text-align: center;
  }
</style>`;

const caption = (chapter: Chapter): string => `The map after: ${chapter.title}`;
const list = (items: string[]): Markup =>
  html`<ul>
    ${items.map((item) => html`<li>${item}</li>`)}
  </ul>`;

export function toHtml({ title, viewpoint, outcome, lists, chapters }: Report): string {
  const atlas = new Atlas();
  const story = chapters.map(
    (chapter) =>
      html`<section>
        <h2>${chapter.title}</h2>
        ${list(chapter.lines)} ${chapter.tracks.length > 0 && html`<p>${chapter.tracks.join(' · ')}</p>`}
        ${
          chapter.chart &&
          html`<figure>
            ${atlas.map(chapter.chart, caption(chapter))}
            <figcaption>${caption(chapter)}</figcaption>
          </figure>`
        }
      </section>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${title}</title>
        ${STYLE}
      </head>
      <body>
        <svg width="0" height="0" aria-hidden="true">${atlas.symbols()}</svg>
        <header>
          <h1>${title}</h1>
          <p>${viewpoint}</p>
          <p><strong>${outcome}</strong></p>
        </header>
        <main>
          ${lists.map(
            ({ title, items }) =>
              html`<h2>${title}</h2>
                ${list(items)}`,
          )}${story}
        </main>
      </body>
    </html>`.source;
}

function dataUrl(svg: string): string {
  const bytes = Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte));
  return `data:image/svg+xml;base64,${btoa(bytes.join(''))}`;
}

/** Not every Markdown reader shows an embedded picture, so each map is also a table. */
function gazetteer({ places, pieces }: Chart): string {
  const rows = places.map(({ id, name }) => {
    const here = pieces.filter(({ place, ghost }) => place === id && !ghost);
    const cards = here.map((piece) => {
      const notes = [
        piece.owner?.name,
        piece.prisoner && 'prisoner',
        ...(piece.under ?? []).map((card) => card.name),
      ].filter(Boolean);
      return notes.length > 0 ? `${piece.name} (${notes.join('; ')})` : piece.name;
    });
    return `| ${markdown(name)} | ${markdown(cards.join(', '))} |`;
  });
  return ['| Place | Cards |', '|---|---|', ...rows].join('\n');
}

export function toMarkdown({ title, viewpoint, outcome, lists, chapters }: Report): string {
  const bullets = (items: string[]): string => items.map((item) => `- ${markdown(item)}`).join('\n');
  const blocks = [
    `# ${markdown(title)}`,
    markdown(viewpoint),
    markdown(outcome),
    ...lists.flatMap(({ title, items }) => [`## ${markdown(title)}`, bullets(items)]),
    ...chapters.flatMap((chapter, index) => [
      `## ${markdown(chapter.title)}`,
      bullets(chapter.lines),
      markdown(chapter.tracks.join(' · ')),
      ...(chapter.chart ? [`![${markdown(caption(chapter))}][map-${index}]`, gazetteer(chapter.chart)] : []),
    ]),
    // The pictures go last, so that the text reads well in an editor.
    ...chapters.map(
      (chapter, index) =>
        chapter.chart && `[map-${index}]: ${dataUrl(new Atlas().map(chapter.chart, caption(chapter), true).source)}`,
    ),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
