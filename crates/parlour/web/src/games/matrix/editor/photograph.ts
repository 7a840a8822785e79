/** A writer's own picture. Only its pixels are kept, drawn afresh as a JPEG that a scenario has room for. */

/** The longest `data:` URL that a scenario may hold. */
const LIMIT = 300_000;
/** A card's is sharp in print, and small enough for a whole cast to fit in a file. */
const LONGEST_SIDE = { card: 320, map: 1600 };

export type Use = keyof typeof LONGEST_SIDE;

/** A card takes the middle square, and a map the whole. Null if the file is no picture. */
export async function photograph(file: Blob, use: Use): Promise<string | null> {
  const photo = await createImageBitmap(file).catch(() => null);
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  if (!photo || !pen) return null;
  const side = Math.min(photo.width, photo.height);
  const [w, h] = use === 'card' ? [side, side] : [photo.width, photo.height];
  for (let scale = Math.min(1, LONGEST_SIDE[use] / Math.max(w, h)); ; scale *= 0.85) {
    [canvas.width, canvas.height] = [Math.ceil(w * scale), Math.ceil(h * scale)];
    Object.assign(pen, { fillStyle: 'white', imageSmoothingQuality: 'high' });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(photo, (photo.width - w) / 2, (photo.height - h) / 2, w, h, 0, 0, canvas.width, canvas.height);
    const url = canvas.toDataURL('image/jpeg', 0.8);
    if (url.length <= LIMIT) return url;
  }
}
