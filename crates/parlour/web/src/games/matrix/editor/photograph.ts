/** A writer's own picture. Only its pixels are kept, drawn afresh as a JPEG that a scenario has room for. */

/** The longest `data:` URL of each use. A map leaves a file some room for everything else. */
const LIMIT = { card: 300_000, news: 300_000, map: 5_500_000 };
/** A picture is made coarser before it is made smaller. */
const QUALITIES = [0.85, 0.7, 0.5];
/** A card's is sharp in print, and small enough for a whole cast to fit in a file. */
const LONGEST_SIDE = { card: 320, news: 900, map: 4096 };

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
    for (const quality of QUALITIES) {
      const url = canvas.toDataURL('image/jpeg', quality);
      if (url.length <= LIMIT[use]) return url;
    }
  }
}
