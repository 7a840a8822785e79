/** What the oldest browsers in `src/floor.json` can do, from MDN's compatibility data. */
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
export const data = require('@mdn/browser-compat-data');
const floor = require('../src/floor.json');

const atMost = (version, limit) => version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

/**
 * The first browser of the floor that lacks a feature, as "Safari 15.4". Nothing, if all have it or it is not listed.
 * With `prefixed`, a vendor's prefix will do, because the build adds those to styles.
 */
export function lacking(feature, prefixed = false) {
  if (!feature?.__compat) return undefined;
  for (const [browser, version] of Object.entries(floor)) {
    const has = ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: other }) =>
      typeof added === 'string' &&
      atMost(added, version) &&
      !(removed && atMost(removed, version)) &&
      !flags &&
      (prefixed || !(prefix || other));
    if (![feature.__compat.support[browser]].flat().some(has)) return `${data.browsers[browser].name} ${version}`;
  }
  return undefined;
}

/** An ESLint rule. `visitors` is given the context, and a function that reports a feature if a browser lacks it. */
export const rule = (visitors) => ({
  meta: { type: 'problem', messages: { lacks: '{{browser}} has no {{name}}.' } },
  create: (context) =>
    visitors(context, (where, name, browser) => {
      if (browser) context.report({ ...where, messageId: 'lacks', data: { name, browser } });
    }),
});
