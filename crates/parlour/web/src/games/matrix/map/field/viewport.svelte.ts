/** Panning and zooming, by wheel, pinch, drag and button. */
import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import type { Point } from '../../art/terrain/pen';
import type { Size } from '../layout';

/** The widest that the map is ever drawn, in pixels. */
const WIDEST = 8000;

export class Viewport {
  transform: ZoomTransform = $state.raw(zoomIdentity);
  /** The magnification that the map is laid out at. During a pinch it is only stretched, which costs no layout. */
  settled = $state(1);
  #element?: HTMLElement;
  readonly #zoom = zoom<HTMLElement, unknown>()
    // A counter that can be moved is dragged, and does not drag the map.
    .filter((event: MouseEvent) => event.type === 'wheel' || (!event.button && !isHandle(event.target)))
    .clickDistance(5)
    .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => (this.transform = transform))
    .on('end', () => (this.settled = this.transform.k));

  /** An attachment for the window onto the map. */
  attach = (element: HTMLElement): (() => void) => {
    select((this.#element = element))
      .call(this.#zoom)
      .on('dblclick.zoom', null);
    return () => void select(element).on('.zoom', null);
  };

  /** `whole` is the map's size when all of it shows in `window`. */
  frame(window: Size, whole: Size): void {
    const corner = ({ w, h }: Size): [Point, Point] => [
      [0, 0],
      [w, h],
    ];
    this.#zoom
      .extent(corner(window))
      .translateExtent(corner(whole))
      .scaleExtent([1, Math.max(1, WIDEST / whole.w)]);
    this.magnify(1);
  }

  magnify(by: number): void {
    if (this.#element) this.#zoom.scaleBy(select(this.#element), by);
  }

  /** Brings a point of the map, as it is now drawn, to the middle. */
  centre([x, y]: Point): void {
    const k = this.settled;
    if (this.#element) this.#zoom.translateTo(select(this.#element), x / k, y / k);
  }
}

const isHandle = (target: EventTarget | null): boolean =>
  target instanceof Element && !!target.closest('[data-handle]');
