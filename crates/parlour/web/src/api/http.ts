/** Requests and replies, in HTTP's terms whichever transport carries them. */
import { accepted, refused, unanswered, type Answer } from './answer';
import { deviceId, hostKey } from './identity';
import { transport } from './transport';

export interface Call {
  token?: string;
  /** Sent as JSON, or as it is if it is a file. It makes the call a POST. */
  body?: unknown;
  method?: 'DELETE';
  /** How to read the reply; JSON by default. */
  read?: 'text' | 'blob';
  signal?: AbortSignal;
}

const PATIENCE_MS = 60_000;
/** The Date header counts whole seconds, so a smaller difference means nothing. */
const LEAST_SKEW_MS = 2500;
let skew = 0;

/** The time by the server's clock, which sets the deadlines. */
export function serverNow(): number {
  return Date.now() + skew;
}

function headersFor({ token, body }: Call): Record<string, string> {
  const key = hostKey.get();
  return {
    'X-Parlour-Device': deviceId(),
    ...(body !== undefined && { 'Content-Type': 'application/json' }),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(/^[ -~]+$/.test(key) && { 'X-Parlour-Key': key }),
  };
}

/** Calls the route `api/PATH`. It never throws. */
export async function call<T>(path: string, options: Call = {}): Promise<Answer<T>> {
  const { body, method, read } = options;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await transport.fetch(path, {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      headers: headersFor(options),
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: options.signal ?? patience.signal,
    });
    const ahead = Date.parse(response.headers.get('Date') ?? '') - Date.now();
    // A reply from the browser's cache bears the date on which it was first fetched.
    if (!response.headers.get('Cache-Control')?.includes('immutable'))
      skew = Math.abs(ahead) > LEAST_SKEW_MS ? ahead : 0;
    if (response.ok) return accepted(read ? await response[read]() : JSON.parse((await response.text()) || 'null'));
    // A proxy's error page is not JSON.
    const reply = await response.json().catch(() => null);
    if (typeof reply?.error === 'string') return refused(reply);
    if (response.status >= 502) return unanswered(transport.unreachable);
    return refused({ error: `The server refused with status ${response.status}.` });
  } catch {
    return unanswered(transport.unreachable);
  } finally {
    clearTimeout(timer);
  }
}
