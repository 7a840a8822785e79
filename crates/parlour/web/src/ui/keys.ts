/** Whether a key belongs to an input method. Safari ends the composition before its Enter, and says so only by 229. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;
