/** The scenario's own pictures. A view gives each as a link, which is fetched once. */
import { SvelteMap } from 'svelte/reactivity';
import type { Answer } from '../../table';
import type { View } from '../../../generated/matrix';

/** A link names its picture by a hash, so every table can share these. */
const fetched = new SvelteMap<string, string>();
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing watches it
const asked = new Map<string, Promise<unknown>>();

/** A picture's `data:` URL, once it has come. */
export const pictureAt = (link: string | null): string | null =>
  link?.startsWith('data:') ? link : (fetched.get(link ?? '') ?? null);

/** Fetches those pictures that are not yet here. One that fails is asked for again the next time. */
export async function fetchPictures(
  pictured: { picture: string | null }[],
  get: (link: string) => Promise<Answer<string>>,
): Promise<void> {
  const fetchOne = (link: string): Promise<unknown> =>
    get(link).then((answer) => (answer.ok ? fetched.set(link, answer.value) : asked.delete(link)));
  const wanted = pictured.flatMap(({ picture }) => (picture && !picture.startsWith('data:') ? [picture] : []));
  for (const link of wanted) if (!asked.has(link)) asked.set(link, fetchOne(link));
  await Promise.all(wanted.map((link) => asked.get(link)));
}

export const picturedIn = (view: View): { picture: string | null }[] => [
  view,
  ...view.places,
  ...view.characters,
  ...view.treasures,
];
