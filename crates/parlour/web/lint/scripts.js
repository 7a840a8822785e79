/** Finds the globals, methods, elements, attributes and regular expressions that a browser of the floor lacks. */
import { data, lacking, rule } from './support.js';

const { builtins, regular_expressions: patterns } = data.javascript;

/** Types are not known here, so a method is judged by its name: it passes if any class of the floor has it. */
const methods = new Map();
// An iterator's new methods have such everyday names that they are left to the type checker's `lib`.
const owners = [...Object.values(builtins), ...Object.values(data.api)].filter((owner) => owner !== builtins.Iterator);
for (const owner of owners.filter((owner) => !lacking(owner))) {
  for (const [name, member] of Object.entries(owner)) {
    if (!methods.has(name) || methods.get(name)) methods.set(name, lacking(member));
  }
}

const SYNTAX = [
  [/\(\?<[=!]/, 'lookbehind in regular expressions', patterns.lookbehind_assertion],
  [/\(\?[ims]*-?[ims]+:/, 'modifiers in regular expressions', patterns.modifier],
];
const FLAGS = { d: builtins.RegExp.hasIndices, v: builtins.RegExp.unicodeSets };

/** Where these are missing, a page is a little less convenient and nothing breaks. */
const HARMLESS_ATTRIBUTES = ['inert', 'autocapitalize', 'autocorrect'];

export default rule(({ sourceCode }, report) => {
  function pattern(node, text, flags = '') {
    for (const [sign, name, feature] of SYNTAX) if (sign.test(text)) report({ node }, name, lacking(feature));
    for (const flag of flags) report({ node }, `\`${flag}\` flag`, lacking(FLAGS[flag]));
  }

  function isGlobal(node) {
    let scope = sourceCode.getScope(node);
    while (scope && !scope.set.get(node.name)?.defs.length) scope = scope.upper;
    return node.type === 'Identifier' && !scope;
  }

  function global(node) {
    const { name } = node;
    const feature = builtins[name] ?? data.api[name] ?? data.api.Window[name];
    if (isGlobal(node)) report({ node }, name, lacking(feature));
  }

  /** A member of `Object`, `AbortSignal`, `navigator` and their like. */
  function memberOfGlobal({ object, property: { name } }) {
    if (!isGlobal(object)) return undefined;
    const className = object.name[0].toUpperCase() + object.name.slice(1);
    const owner = builtins[object.name] ?? data.api[className];
    return owner?.[`${name}_static`] ?? owner?.[name];
  }

  return {
    'Literal[regex]': (node) => pattern(node, node.regex.pattern, node.regex.flags),
    ':matches(NewExpression, CallExpression)[callee.name="RegExp"]'(node) {
      const [source, flags] = node.arguments;
      pattern(node, sourceCode.getText(source), flags?.value);
    },
    ':matches(NewExpression, CallExpression) > Identifier.callee, MemberExpression > Identifier.object': global,
    'MemberExpression[computed=false][property.type="Identifier"]'(node) {
      const { property, parent } = node;
      const known = memberOfGlobal(node);
      // What is followed by `?.` may be missing.
      if (parent.optional && (parent.object ?? parent.callee) === node) return;
      if (known) report({ node: property }, sourceCode.getText(node), lacking(known));
      else if (parent.callee === node) report({ node: property }, `${property.name}()`, methods.get(property.name));
    },
    'SvelteElement[kind="html"]'({ name: node }) {
      report({ node }, `<${node.name}>`, lacking(data.html.elements[node.name]));
    },
    'SvelteElement[kind="html"] > SvelteStartTag > SvelteAttribute'(node) {
      const { name } = node.key;
      if (HARMLESS_ATTRIBUTES.includes(name)) return;
      report({ node }, `\`${name}\` attribute`, lacking(data.html.global_attributes[name]));
    },
  };
});
