/** Screen and paper may break lines a little differently, so text is fitted with this much to spare. */
const SPARE = 0.97;
const STEP = 0.94;

/** An attachment that makes an element's type smaller until all of it fits. Sizes within must be in `em`. */
export function fit(element: HTMLElement): void {
  const overflows = (): boolean =>
    element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
  let size = parseFloat(getComputedStyle(element).fontSize);
  while (overflows() && size > 2) element.style.fontSize = `${(size *= STEP)}px`;
  element.style.fontSize = `${size * SPARE}px`;
}
