import { readFileSync } from 'node:fs';
import { CannotStart } from '../cannot-start.js';
import { reasonOf } from '../errors.js';

/** `pg` would read these in its own way, which is not libpq's. */
const TLS_PARAMETER = /^(ssl|sslmode|sslrootcert|sslcert|sslkey|uselibpqcompat)=/;

/** `ssl` is a parameter of `pg`'s own. Any other value of it turns on every check. */
const MODES_OF_SSL = new Map([
  ['0', 'disable'],
  ['false', 'disable'],
  ['no-verify', 'no-verify'],
]);

export interface TlsRequest {
  /** The URL without the parameters that are read here. */
  connectionString: string;
  mode?: string;
  files: { ca?: string; cert?: string; key?: string };
}

/** What a database's URL asks of TLS. As in libpq, `PGSSLMODE` and the like fill its gaps. */
export function tlsRequestOf(url: string): TlsRequest {
  // Not with `URL`, which refuses one that has a user and no host.
  const [address = '', ...rest] = url.split('?');
  const query = rest.join('?');
  const others = query.split('&').filter((pair) => !TLS_PARAMETER.test(pair));
  const given = new Map([...new URLSearchParams(query)].filter(([, value]) => value));
  const setting = (name: string): string | undefined =>
    [given.get(name), process.env[`PG${name.toUpperCase()}`]].find(Boolean);
  const file = (name: string): string | undefined => read(name, setting(name));

  const isPublic = setting('sslrootcert') === 'system';
  return {
    connectionString: `${address}?${others.join('&')}`,
    mode: isPublic ? 'verify-full' : (given.get('sslmode') ?? modeImpliedBy(given) ?? setting('sslmode')),
    files: { ca: isPublic ? undefined : file('sslrootcert'), cert: file('sslcert'), key: file('sslkey') },
  };
}

function modeImpliedBy(given: ReadonlyMap<string, string>): string | undefined {
  const asksForTls =
    ['ssl', 'sslrootcert', 'sslcert', 'sslkey'].some((name) => given.has(name)) ||
    given.get('sslnegotiation') === 'direct';
  return MODES_OF_SSL.get(given.get('ssl') ?? '') ?? (asksForTls ? 'verify-full' : undefined);
}

function read(parameter: string, path?: string): string | undefined {
  try {
    return path && readFileSync(path, 'utf8');
  } catch (error) {
    throw new CannotStart(
      `Can't read the file that ${parameter} names (${reasonOf(error)}). Correct DATABASE_URL.`,
    );
  }
}
