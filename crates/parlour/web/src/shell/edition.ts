/** What an edition adds to the shell. Its entry point fills this in before the page is mounted. */
import type { Component } from 'svelte';
import type { Room } from './table/room.svelte';

export const edition: { HomeNote?: Component; TableNote?: Component<{ room: Room }> } = {};
