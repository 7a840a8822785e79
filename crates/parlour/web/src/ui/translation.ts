/**
 * Keeps the page alive while the browser translates it.
 *
 * A translator takes text nodes out and puts `<font>` elements in, but Svelte goes on writing to the old nodes and
 * finding its way by them. So they go back at once, emptied. When Svelte next changes anything in that element, the
 * translation is dropped and the words return, for the translator to do afresh.
 */

/** A translated element as Svelte made it. */
interface Original {
  children: Node[];
  words: Map<Node, string | null>;
}

const originals = new WeakMap<Node, Original>();
const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

export function surviveTranslation(root: Element): void {
  let everTranslated = false;
  const observer = new MutationObserver((records) => {
    // Svelte and the translator never work in the same task, so one `<font>` shows whose work all of this is.
    const translated = records.some(({ addedNodes }) => [...addedNodes].some(isTranslation));
    if (!(everTranslated ||= translated)) return;
    for (const [parent, changes] of byParent(records)) {
      const original = originals.get(parent);
      if (isTranslation(parent)) continue;
      if (translated) putBack(parent, changes);
      else if (original) untranslate(parent, original, changes);
    }
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}

/** The changes to each element's own children and their words, oldest first. */
function byParent(records: MutationRecord[]): Map<Element, MutationRecord[]> {
  const formerParents = new Map<Node, Node>();
  for (const { target, removedNodes } of records) removedNodes.forEach((node) => formerParents.set(node, target));
  const groups = new Map<Element, MutationRecord[]>();
  for (const record of records) {
    const { type, target } = record;
    const parent = type === 'childList' ? target : (formerParents.get(target) ?? target.parentNode);
    if (parent instanceof Element) (groups.get(parent) ?? groups.set(parent, []).get(parent))?.push(record);
  }
  return groups;
}

function childrenBefore(parent: Element, changes: MutationRecord[]): Node[] {
  return changes.reduceRight<Node[]>(
    (children, { addedNodes, removedNodes, previousSibling }) => {
      const added = new Set(addedNodes);
      const kept = children.filter((child) => !added.has(child));
      kept.splice(previousSibling ? kept.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
      return kept;
    },
    [...parent.childNodes],
  );
}

function putBack(parent: Element, changes: MutationRecord[]): void {
  const original: Original = originals.get(parent) ?? { children: childrenBefore(parent, changes), words: new Map() };
  originals.set(parent, original);
  const { children, words } = original;
  // A translator may join neighbouring text nodes first.
  for (const { type, target, oldValue } of changes) {
    if (type === 'characterData' && !words.has(target)) words.set(target, oldValue);
  }
  children.forEach((child, n) => {
    if (!(child instanceof CharacterData) || parent.contains(child)) return;
    if (!words.has(child)) words.set(child, child.data);
    child.data = '';
    if (n === 0) parent.prepend(child);
    else (children[n - 1] as ChildNode).after(child);
  });
}

function untranslate(parent: Element, { children, words }: Original, changes: MutationRecord[]): void {
  originals.delete(parent);
  const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
  const removed = changes.flatMap(({ removedNodes }) => [...removedNodes]);
  // "Show original" takes out nothing of Svelte's, and may put in copies of its words.
  if (removed.some(isTranslation) && children.every((child) => parent.contains(child))) {
    for (const copy of added) if (copy instanceof Text && !children.includes(copy)) copy.remove();
  }
  for (const font of [...parent.children].filter(isTranslation)) {
    font.replaceWith(...children.filter((child) => font.contains(child)));
  }
  for (const { type, target } of changes) if (type === 'characterData') words.delete(target);
  for (const [node, text] of words) node.nodeValue = text;

  // The other language may have wanted a sentence's parts in another order.
  const unmoved = children.filter((child) => child.parentNode === parent && !added.includes(child));
  const places = new Set(unmoved);
  const present = [...parent.childNodes];
  const ordered = present.map((child) => (places.has(child) && unmoved.shift()) || child);
  if (ordered.some((child, n) => child !== present[n])) parent.append(...ordered);
}
