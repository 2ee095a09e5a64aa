const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/;

export const isLoopback = (origin: string): boolean => LOOPBACK.test(new URL(origin).hostname);

/** The origin that a typed address means, if a phone could use it. A bare host takes the page's scheme and port. */
export function originOf(typed: string, page: { protocol: string; port: string }): string | undefined {
  const text = typed.trim();
  const isWhole = /^https?:\/\//i.test(text);
  const address = isWhole ? text : `${page.protocol}//${text}`;
  if (/\s/.test(text) || !URL.canParse(address) || (!isWhole && text.includes('//'))) return undefined;
  const url = new URL(address);
  // The parser would take a half-typed 192.168.1 for 192.168.0.1.
  if (/^[\d.]+$/.test(url.hostname) && !text.includes(url.hostname)) return undefined;
  if (!isWhole && !/:\d+(\/|$)/.test(text)) url.port = page.port;
  return isLoopback(url.origin) ? undefined : url.origin;
}
