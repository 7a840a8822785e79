/** Where invitations point. */

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

/** The server's public address if it has one, else the one that this page came from. */
export function invitationBase(address: string | null, page: string): { base: string; thisMachineOnly: boolean } {
  const url = address ? new URL(address.replace(/\/?$/, '/')) : new URL('.', page);
  return { base: url.href, thisMachineOnly: LOOPBACK.test(url.hostname) };
}

/** The token goes in the fragment, so that it reaches no log and no Referer header. */
export function invitation(base: string, id: string, token: string): string {
  return `${base}#/join/${encodeURIComponent(id)}/${encodeURIComponent(token)}`;
}
