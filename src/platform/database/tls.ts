import { type ConnectionOptions, TLSSocket } from 'node:tls';
import pg, { type ClientConfig } from 'pg';
import type { Logger } from 'pino';
import { CannotStart } from '../cannot-start.js';
import { codeOf, reasonOf } from '../errors.js';
import { tlsRequestOf } from './tls-request.js';

const PROTECTIONS = {
  verified: {},
  'verified but for its host name': { checkServerIdentity: () => undefined },
  'encrypted but not verified': { rejectUnauthorized: false },
  'not encrypted': false,
} satisfies Record<string, ConnectionOptions | false>;

type Protection = keyof typeof PROTECTIONS;

/** SQLSTATEs with which pg_hba.conf and PgBouncer turn away a connection for being encrypted, or for not being. */
const WRONG_TRANSPORT = /^(28000|08P01)$/;
const NO_TLS = 'The server does not support SSL connections';

const TRUST_IT = "Set sslrootcert in DATABASE_URL to the file of the server's certificate authority";

/** The server is there, but the connection could not be protected as DATABASE_URL asks. */
export class TlsRefused extends Error {
  constructor(
    cause: unknown,
    readonly advice: string,
  ) {
    super(reasonOf(cause), { cause });
  }
}

/**
 * Connects wherever libpq would, but checks as much as the server allows: a certificate that can be verified
 * at the start must be so for every later connection. Gives the options for those.
 */
export async function negotiateTls(url: string, base: ClientConfig, logger: Logger): Promise<ClientConfig> {
  const { connectionString, mode, files } = tlsRequestOf(url);
  const overSocket = new pg.Client(connectionString).host.startsWith('/');
  const protections = protectionsOf(overSocket ? 'disable' : mode, files.ca !== undefined);

  const refusals: Error[] = [];
  for (const protection of protections) {
    const checks = PROTECTIONS[protection];
    const server = { ...base, connectionString, ssl: checks && { ...files, ...checks } };
    const refusal = await refusalOf(server);
    if (refusal) {
      refusals.push(refusal);
      continue;
    }
    if (protections[0] === 'verified' && refusals[0]) {
      const cure = checks
        ? `${TRUST_IT}, and sslmode to verify-full.`
        : 'Turn on TLS in the server, and set sslmode in DATABASE_URL to verify-full.';
      logger.warn({ reason: reasonOf(refusals[0]) }, `The database connection is ${protection}. ${cure}`);
    }
    return server;
  }
  throw refusals.reduce((told, next) => (told instanceof pg.DatabaseError ? told : next));
}

/** In the order in which they are tried. */
function protectionsOf(mode: string | undefined, hasAuthority: boolean): Protection[] {
  const lenient = hasAuthority ? 'verified but for its host name' : 'encrypted but not verified';
  switch (mode) {
    case undefined:
      return ['not encrypted', 'encrypted but not verified'];
    case 'disable':
      return ['not encrypted'];
    case 'allow':
    case 'prefer':
      return ['verified', lenient, 'not encrypted'];
    case 'no-verify':
      return ['encrypted but not verified'];
    case 'require':
      return ['verified', lenient];
    case 'verify-ca':
      // Anyone can get a public authority's certificate for some host name.
      return hasAuthority ? ['verified', lenient] : ['verified'];
    case 'verify-full':
      return ['verified'];
    default:
      throw new CannotStart(
        'sslmode in DATABASE_URL must be disable, allow, prefer, require, verify-ca, verify-full or no-verify.',
      );
  }
}

/** Gives a failure that another protection might get past, and throws any other. */
async function refusalOf(server: ClientConfig): Promise<Error | undefined> {
  const client = new pg.Client(server).on('error', () => undefined);
  try {
    await client.connect();
    return undefined;
  } catch (error) {
    const { stream } = client.connection;
    if (error instanceof pg.DatabaseError) {
      if (WRONG_TRANSPORT.test(error.code ?? '')) return error;
    } else if (reasonOf(error) === NO_TLS) {
      return new TlsRefused(error, 'Turn on TLS in the server, or set sslmode in DATABASE_URL to disable.');
    } else if (stream instanceof TLSSocket && isUnverified(stream, error)) {
      const cure = `${TRUST_IT} and use the host name in the certificate, or set sslmode to no-verify.`;
      return new TlsRefused(error, cure);
    }
    throw error;
  } finally {
    client.connection.stream.destroy();
  }
}

function isUnverified({ authorizationError }: TLSSocket, error: unknown): boolean {
  return String(authorizationError) === codeOf(error);
}
