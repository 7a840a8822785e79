/** An attachment that gives an element the focus when it appears. */
export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}
