/** The after-action report, as one HTML file or as Markdown. Both hold their own maps. */
import type { Chart } from '../map/piece';
import { proseHtml, proseMarkdown } from '../markup/prose';
import { html, markdown, type Markup } from '../markup/text';
import { levelOf } from '../words';
import { Atlas, svgUrl } from './drawing';
import { plotted, type Plot } from './plot';

/** A line of the story; or, with a `lead`, an argument, a player or a goal. */
export interface Item {
  lead?: string;
  result?: string;
  text: string;
  notes?: string[];
  /** In simple Markdown. */
  prose?: string;
  /** Whether the table could not see it at the time. */
  hushed?: boolean;
}

export interface Chapter {
  title: string;
  /** In simple Markdown. */
  prose?: string;
  items: Item[];
  plots?: Plot[];
  /** The table as a turn left it, if the scenario has a map. */
  chart?: Chart | null;
  tracks?: string[];
}

export interface Report {
  title: string;
  /** Whose knowledge it is written from. */
  viewpoint: string;
  outcome: string;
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
  h1,
  h2 {
    color: #7a1a28;
  }
  p,
  li {
    margin: 0.4rem 0;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  article {
    margin: 0.7rem 0;
    padding: 0.3rem 0.9rem;
    border: 1px solid #cdbb97;
    border-radius: 8px;
    background: #fffdf6;
    break-inside: avoid;
  }
  article.hushed {
    border-color: #a996c7;
    background: #f1ebf9;
  }
  em {
    float: right;
    font-weight: bold;
  }
  ul,
  section > p {
    margin: 0.3rem 0;
    color: #5b4a3a;
    font-size: 0.93rem;
  }
  p.hushed {
    padding-left: 0.6rem;
    border-left: 3px dashed;
    color: #573786;
  }
  figure {
    margin: 1rem 0;
    break-inside: avoid;
  }
  .plots {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
    gap: 0 1.5rem;
  }
  .plots figcaption {
    font-style: normal;
    font-weight: bold;
  }
  figcaption {
    font-style: italic;
    text-align: center;
  }
</style>`;

const caption = ({ title }: Chapter): string => `The map after ${title.replace(/^./, (first) => first.toLowerCase())}`;

function block({ lead, result, text, notes = [], prose, hushed }: Item): Markup {
  const kind = hushed ? 'hushed' : '';
  if (!lead) return html`<p class="${kind}">${text}</p>`;
  return html`<article class="${kind}">
    <div><b>${lead}</b> <em>${result}</em></div>
    <p dir="auto">${text}</p>
    ${
      notes.length > 0 &&
      html`<ul>
        ${notes.map((note) => html`<li>${note}</li>`)}
      </ul>`
    }
    ${prose && proseHtml(prose)}
  </article>`;
}

export function toHtml({ title, viewpoint, outcome, chapters }: Report): string {
  const atlas = new Atlas();
  const story = chapters.map((chapter) => {
    const { chart, prose, items, plots, tracks = [] } = chapter;
    const figures = plots?.map(
      (plot) =>
        html`<figure>
          <figcaption>${plot.name}</figcaption>
          ${plotted(plot)}
        </figure>`,
    );
    const map =
      chart &&
      html`<figure>
        ${atlas.map(chart, caption(chapter))}
        <figcaption>${caption(chapter)}</figcaption>
      </figure>`;
    return html`<section>
      <h2>${chapter.title}</h2>
      ${prose && html`<div>${proseHtml(prose)}</div>`} ${items.map(block)}
      ${figures && html`<div class="plots">${figures}</div>`}
      ${tracks.length > 0 && html`<p><b>${tracks.join(' · ')}</b></p>`} ${map}
    </section>`;
  });
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="color-scheme" content="only light" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; img-src data:; style-src 'unsafe-inline'"
        />
        <title>${title}</title>
        ${STYLE}
      </head>
      <body>
        <svg width="0" height="0" aria-hidden="true">${atlas.symbols()}</svg>
        <header>
          <h1>${title}</h1>
          <p>${viewpoint}. Violet marks what the table could not see.</p>
          <p><strong>${outcome}</strong></p>
        </header>
        <main>${story}</main>
      </body>
    </html>`.source;
}

/** Not every Markdown reader shows an embedded picture, so each map is also a table. */
function gazetteer({ places, pieces }: Chart): string {
  const open = pieces.some(({ place }) => !place) ? [{ id: '', name: 'In the open' }] : [];
  const rows = [...places, ...open].map(({ id, name }) => {
    const here = pieces.filter(({ place, ghost }) => place === id && !ghost);
    const cards = here.map((piece) => {
      const notes = [
        piece.owner?.name,
        typeof piece.counter?.strength === 'number' && `strength ${piece.counter.strength}`,
        piece.counter?.status,
        piece.counter?.hidden && 'hidden',
        piece.prisoner && 'prisoner',
        ...(piece.under ?? []).map((card) => card.name),
      ].filter(Boolean);
      return notes.length > 0 ? `${piece.name} (${notes.join('; ')})` : piece.name;
    });
    return `| ${markdown(name)} | ${markdown(cards.join(', '))} |`;
  });
  return ['| Place | Cards |', '|---|---|', ...rows].join('\n');
}

function bullet({ lead, result, text, notes = [], prose, hushed }: Item): string {
  const head = lead && `**${markdown([lead, result].filter(Boolean).join(' · '))}**`;
  const first = [head, hushed && !lead && '*(unseen)*', markdown(text)].filter(Boolean).join(' ');
  const body = prose ? ['', proseMarkdown(prose).replace(/^/gm, '  '), ''] : [];
  return [`- ${first}`, ...notes.map((note) => `  - ${markdown(note)}`), ...body].join('\n');
}

export function toMarkdown({ title, viewpoint, outcome, chapters }: Report): string {
  const blocks = [
    `# ${markdown(title)}`,
    ...[viewpoint, outcome].map(markdown),
    ...chapters.flatMap((chapter, index) => [
      `## ${markdown(chapter.title)}`,
      proseMarkdown(chapter.prose ?? ''),
      chapter.items.map(bullet).join('\n'),
      ...(chapter.plots ?? []).flatMap((plot, n) => [
        `**${markdown(plot.name)}**: ${markdown(plot.values.map((value) => levelOf(plot, value)).join(' → '))}`,
        `![${markdown(plot.name)}][plot-${index}-${n}]`,
      ]),
      markdown(chapter.tracks?.join(' · ') ?? ''),
      ...(chapter.chart ? [`![${markdown(caption(chapter))}][map-${index}]`, gazetteer(chapter.chart)] : []),
    ]),
    // The pictures go last, so that the text reads well in an editor.
    ...chapters.flatMap(({ plots = [] }, index) =>
      plots.map((plot, n) => `[plot-${index}-${n}]: ${svgUrl(plotted(plot))}`),
    ),
    ...chapters.map(
      (chapter, index) => chapter.chart && `[map-${index}]: ${new Atlas().file(chapter.chart, caption(chapter))}`,
    ),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
