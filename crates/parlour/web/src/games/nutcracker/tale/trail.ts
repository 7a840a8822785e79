/** Where the chapters stand on the map, and the path between them. */

export type Point = [x: number, y: number];

export interface Trail {
  width: number;
  height: number;
  stops: Point[];
  /** A stop's diameter. */
  size: number;
}

/** The path runs out along the salon floor, and back through the snow to the Land of Sweets. */
// prettier-ignore
export const WIDE: Trail = {
  width: 1000,
  height: 440,
  size: 112,
  stops: [[120, 128], [305, 112], [490, 128], [675, 112], [860, 132], [880, 325], [690, 340], [505, 325], [320, 340], [130, 325]],
};

// prettier-ignore
export const TALL: Trail = {
  width: 400,
  height: 560,
  size: 88,
  stops: [[70, 82], [200, 72], [330, 88], [320, 216], [190, 206], [66, 222], [80, 350], [205, 340], [330, 360], [215, 478]],
};

/** A smooth line through the stops. */
export function pathOf(stops: Point[]): string {
  const at = (n: number): Point => stops[Math.max(0, Math.min(stops.length - 1, n))];
  const handle = (n: number, way: number): string =>
    [0, 1].map((axis) => at(n)[axis] + (way * (at(n + 1)[axis] - at(n - 1)[axis])) / 4).join(' ');
  return stops
    .map((stop, n) => (n === 0 ? `M${stop.join(' ')}` : `C${handle(n - 1, 1)} ${handle(n, -1)} ${stop.join(' ')}`))
    .join('');
}
