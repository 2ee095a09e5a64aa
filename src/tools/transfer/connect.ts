import { z } from 'zod';
import { type Grant, Tablelog, type TablelogOptions } from '../../client/index.js';
import { notTablelog } from './not-served.js';

const grantSchema = z.object({ id: z.string(), token: z.string() });

/** The client as the command line uses it. A redirect is reported, since it would turn a POST into a GET. */
export function connect(options: TablelogOptions): Tablelog {
  return new Tablelog({ ...options, fetch: (url, init) => fetch(url, { redirect: 'manual', ...init }) });
}

/** The client takes a server at its word, but a mistyped `--url` may be any program that answers in JSON. */
export function checkedGrant(url: string, reply: unknown): Grant {
  const grant = grantSchema.safeParse(reply).data;
  if (!grant) throw notTablelog(url);
  return grant;
}
