/** What no battle needs before its first move, and so is left out of the first download. */
export { default as Closing } from './child/Closing.svelte';
export { default as Bouts } from './scenes/Bouts.svelte';
export { default as Duel } from './scenes/Duel.svelte';
export { default as Finale } from './scenes/Finale.svelte';
export { default as Mercy } from './scenes/Mercy.svelte';
export { default as Moment } from './scenes/Moment.svelte';
