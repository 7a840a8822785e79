/** Puts the worker in the server's place, and this edition's notes in the shell. */
import { mount } from 'svelte';
import { serverInfo } from '../api/lobby';
import { useTransport } from '../api/transport';
import { edition } from '../shell/edition';
import { device } from './device.svelte';
import HomeNote from './HomeNote.svelte';
import ReturnNote from './ReturnNote.svelte';
import StorageAlert from './StorageAlert.svelte';
import { workerTransport } from './workerTransport';

useTransport(workerTransport());
Object.assign(edition, { HomeNote, TableNote: ReturnNote });
mount(StorageAlert, { target: document.body });
// A little after the host has answered, so that fetching the rest of the site does not slow the first game.
void serverInfo().then(() => device.keepSite(2000));
