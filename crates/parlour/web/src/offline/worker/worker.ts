/** The worker's entry point. Its first message is a `Start`, and the rest wait for the host to open. */
import load, { open } from 'parlour-wasm/host.js';
import module from 'parlour-wasm/host_bg.wasm?url';
import type { FromWorker, Start, ToWorker } from '../protocol';
import { serve } from './serve';

const post = (message: FromWorker): void => postMessage(message);

onunhandledrejection = ({ reason }) => post({ type: 'crashed', cause: String(reason) });

onmessage = ({ data: start }: MessageEvent<Start>) => {
  const serving = load({ module_or_path: module }).then(() => serve(open, start, post));
  onmessage = async ({ data }: MessageEvent<ToWorker>) => (await serving).receive(data);
};
