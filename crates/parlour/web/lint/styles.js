/**
 * Finds the CSS that a browser of the floor lacks, in a style sheet, a component's `<style>` or an element's own style.
 * What is inside `@supports` may be newer. Nesting and prefixes are left to the build.
 */
import postcss from 'postcss';
import { data, lacking, rule } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = data.css;
const lacks = (feature) => lacking(feature, true);

/** Where these are missing, a page is a little less polished and nothing breaks. */
const HARMLESS = [
  /^(overscroll-behavior|scrollbar-|text-wrap|print-color-adjust|-webkit-tap-highlight-color)/,
  /^(align-content: start|place-content: start|user-select: all|break-after: avoid)$/,
  // The print dialog then chooses the paper.
  /^(@page|size)$/,
];

const FUNCTIONS = { ...types.gradient, ...types.color, ...types['basic-shape'], ...types['easing-function'], ...types };
const unit = (name) => (name.startsWith('cq') ? types.length.container_query_length_units : types.length[name]);
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The features that a node of a style sheet uses, each with its name. */
function features(node) {
  // The build rewrites `<=` and `>=`, but makes of `<` and `>` a `not (…)` that is as new as they are.
  if (node.name === 'media' && /[<>](?!=)/.test(node.params)) return [['< or > in @media', atRules.media.range_syntax]];
  if (node.type === 'atrule') return [[`@${node.name}`, atRules[node.name]]];
  if (node.type === 'rule') return found(node.selector, /:([a-z-]+)/g).map((name) => [`:${name}`, selectors[name]]);
  if (node.type !== 'decl') return [];
  const property = properties[node.prop];
  if (lacks(property)) return [[node.prop, property]];
  const value = node.value.replace(/(['"]).*?\1|--[\w-]+|#\w+/g, '');
  return [
    ...found(value, /([a-z-]+)\(/g).map((name) => [`${name}()`, FUNCTIONS[name]]),
    ...found(value, /\d([a-z]+)/g).map((name) => [`\`${name}\` unit`, unit(name)]),
    ...found(value, /([a-z-]+)/g).map((word) => [`${node.prop}: ${word}`, property?.[word]]),
  ];
}

const guarded = (node) => node && (node.name === 'supports' || guarded(node.parent));

/** An attribute's text, with 0 for each expression in it. */
const written = ({ value }) => value.map((part) => (part.type === 'SvelteLiteral' ? part.value : '0')).join('');

export default rule(({ filename, sourceCode: { text } }, report) => {
  function check(where, node) {
    for (const [name, feature] of features(node)) {
      if (!HARMLESS.some((pattern) => pattern.test(name))) report(where, name, lacks(feature));
    }
  }

  return {
    Program() {
      const style = filename.endsWith('.css') ? { 1: text, index: 0 } : /^<style>(.*)<\/style>/ms.exec(text);
      if (!style) return;
      const linesAbove = text.slice(0, style.index).split('\n').length - 1;
      postcss.parse(style[1]).walk((node) => {
        const loc = { line: linesAbove + node.source.start.line, column: node.source.start.column - 1 };
        if (!guarded(node)) check({ loc }, node);
      });
    },
    SvelteStyleDirective: (node) => check({ node }, { type: 'decl', prop: node.key.name.name, value: written(node) }),
    'SvelteAttribute[key.name="style"]'(node) {
      for (const [, prop, value] of written(node).matchAll(/([\w-]+):([^;]*)/g)) {
        check({ node }, { type: 'decl', prop, value });
      }
    },
  };
});
