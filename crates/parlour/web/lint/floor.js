/** ESLint's configuration for keeping the page within the browsers of `src/floor.json`. */
import { readFileSync } from 'node:fs';
import scripts from './scripts.js';
import styles from './styles.js';

const plugins = { floor: { rules: { scripts, styles } } };

/** Lets a style sheet through ESLint as an empty program, whose text the rule reads. */
const unparsed = {
  meta: { name: 'unparsed' },
  parse() {
    const start = { line: 1, column: 0 };
    return { type: 'Program', body: [], tokens: [], comments: [], range: [0, 0], loc: { start, end: start } };
  },
};

/** ESLint's cache is dropped when its configuration changes, so what the rules depend on is made part of that. */
const sources = ['scripts.js', 'styles.js', 'support.js', '../src/floor.json'].map((name) =>
  readFileSync(new URL(name, import.meta.url), 'utf8'),
);

export default [
  { settings: { floor: sources } },
  { files: ['src/**/*.{ts,svelte}'], ignores: ['**/*.test.ts'], plugins, rules: { 'floor/scripts': 'error' } },
  { files: ['src/**/*.{css,svelte}'], plugins, rules: { 'floor/styles': 'error' } },
  { files: ['src/**/*.css'], languageOptions: { parser: unparsed } },
  // What tells an older browser so must run in it.
  { files: ['public/floor.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script' } },
];
