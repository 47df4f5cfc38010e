/** A web address may hold secrets: a password before its host, and a token in its query. */

/** How a message shows an address. */
export function displayAddress(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}

/** What names the file at an address. A new password does not make it another file, but another query may. */
export function withoutLogin(address: string): string {
  return address.replace(/^(https?:\/\/)[^/?#]*@/i, '$1');
}

/** The address of `file` on a mirror, with the mirror's login and query. */
export function addressBelow(base: string, file: string): string {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/\/+$/, '')}/${file}`;
  return url.href;
}
