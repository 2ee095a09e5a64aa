import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Channel } from '../../src/platform/database/channel.js';
import { connectToServer } from '../../src/platform/database/postgres-server.js';
import { createLogger } from '../../src/platform/logger.js';
import { silent } from '../support/database.js';
import { databaseAt, Postgres } from './support/postgres.js';
import { until } from './support/until.js';

const postgres = new Postgres();
const path = (name: string) => join(postgres.home.cwd, name);

/** The tests reach the server as 127.0.0.1, which the certificate `misnamed` does not name. */
const CERTIFICATES = { own: 'IP:127.0.0.1', other: 'IP:127.0.0.1', misnamed: 'DNS:elsewhere.invalid' };

beforeAll(async () => {
  await postgres.create();
  for (const [name, host] of Object.entries(CERTIFICATES)) {
    const key = `-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout ${name}.key`;
    const request = `req -x509 ${key} -out ${name}.crt -subj /CN=${name} -addext subjectAltName=${host}`;
    execFileSync('openssl', request.split(' '), { ...postgres.home, stdio: 'ignore' });
  }
  writeFileSync(path('either.conf'), 'host all all 127.0.0.1/32 scram-sha-256\n');
  writeFileSync(path('tls-only.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
  writeFileSync(
    path('by-certificate.conf'),
    'hostssl all all 127.0.0.1/32 scram-sha-256 clientcert=verify-ca\n',
  );
});
afterAll(() => postgres.remove());
afterEach(() => vi.unstubAllEnvs());

async function restart(certificate?: keyof typeof CERTIFICATES, rules = 'either') {
  const tls = [
    'ssl=on',
    `ssl_cert_file=../${certificate}.crt`,
    `ssl_key_file=../${certificate}.key`,
    'ssl_ca_file=../other.crt',
  ];
  await postgres.stop('fast');
  await postgres.start(`hba_file=${path(`${rules}.conf`)}`, ...(certificate ? tls : []));
}

async function open(query: string) {
  const url = `${databaseAt(postgres.port)}?${query.replace(/\w+\.(crt|key)/g, path)}`;
  const warnings: string[] = [];
  const logger = createLogger('warn', { write: (line) => warnings.push(JSON.parse(line).msg) });
  const database = await connectToServer(url, logger);
  onTestFinished(() => database.close());
  return { database, warnings };
}

/** How the pool and the listener are connected and what was logged, or else why the start was refused. */
async function outcomeOf(query: string) {
  const opened = await open(query).catch((error: Error) => error);
  if (opened instanceof Error) return `refused: ${opened.message}`;
  const { database, warnings } = opened;

  const heard: string[] = [];
  const channel = new Channel(database.server!, 'news', (payload) => heard.push(payload), silent);
  await until(
    'the listener hears',
    async () => (await database.query(`NOTIFY news, 'hello'`)) && heard.length,
  );
  const ways = await database.query<{ ssl: boolean }>(
    `SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name LIKE 'tablelog%'`,
  );
  await channel.close();
  return [...ways.map(({ ssl }) => (ssl ? 'TLS' : 'plain')), ...warnings].join(', ');
}

const TLS = /^TLS$/;
const PLAIN = /^plain$/;
const UNVERIFIED =
  /^TLS, The database connection is encrypted but not verified\. Set sslrootcert.*verify-full\.$/;
const NAME_UNCHECKED = /^TLS, The database connection is verified but for its host name\./;
const UNENCRYPTED = /^plain, The database connection is not encrypted\./;
const UNTRUSTED = /^refused: Can't use Postgres at .*certificate.*\. Set sslrootcert .*no-verify\.$/;
const NO_TLS = /^refused: .*Turn on TLS in the server, or set sslmode/;

function expectOutcomes(rows: [string, RegExp][]) {
  it.each(rows)('?%s', async (query, outcome) => expect(await outcomeOf(query)).toMatch(outcome));
}

describe('a server with a self-signed certificate', () => {
  beforeAll(() => restart('own'));
  expectOutcomes([
    ['', PLAIN],
    ['sslmode=disable', PLAIN],
    ['sslmode=allow', UNVERIFIED],
    ['sslmode=prefer', UNVERIFIED],
    ['sslmode=require', UNVERIFIED],
    ['sslmode=require&uselibpqcompat=true', UNVERIFIED],
    ['sslmode=no-verify', TLS],
    ['sslmode=verify-ca', UNTRUSTED],
    ['sslmode=verify-full', UNTRUSTED],
    ['ssl=true', UNTRUSTED],
    ['sslrootcert=own.crt', TLS],
    ['sslmode=require&sslrootcert=own.crt', TLS],
    ['sslmode=verify-ca&sslrootcert=own.crt', TLS],
    ['sslmode=verify-full&sslrootcert=own.crt', TLS],
    ['sslmode=require&sslrootcert=other.crt', UNTRUSTED],
    ['sslmode=verify-ca&sslrootcert=other.crt', UNTRUSTED],
    ['sslmode=require&sslrootcert=system', UNTRUSTED],
    ['sslmode=require&sslrootcert=missing.crt', /^refused: Can't read the file that sslrootcert names/],
    ['sslmode=required', /^refused: sslmode in DATABASE_URL must be/],
  ]);

  it("takes what the URL leaves out from libpq's variables", async () => {
    vi.stubEnv('PGSSLMODE', 'verify-full');
    expect(await outcomeOf('')).toMatch(UNTRUSTED);
    vi.stubEnv('PGSSLROOTCERT', path('own.crt'));
    expect(await outcomeOf('')).toMatch(TLS);
  });
});

describe('a server with a certificate for another host', () => {
  beforeAll(() => restart('misnamed'));
  expectOutcomes([
    ['sslmode=require&sslrootcert=misnamed.crt', NAME_UNCHECKED],
    ['sslmode=verify-ca&sslrootcert=misnamed.crt', NAME_UNCHECKED],
    ['sslmode=verify-full&sslrootcert=misnamed.crt', UNTRUSTED],
  ]);
});

describe('a server that takes only TLS', () => {
  beforeAll(() => restart('own', 'tls-only'));
  expectOutcomes([
    ['', TLS],
    ['sslmode=disable', /^refused: .*no encryption.*sslmode/],
  ]);
});

describe("a server that asks for the client's certificate", () => {
  beforeAll(() => restart('own', 'by-certificate'));
  expectOutcomes([
    ['sslrootcert=own.crt&sslcert=other.crt&sslkey=other.key', TLS],
    ['sslrootcert=own.crt', /^refused: .*requires a valid client certificate/],
  ]);
});

describe('a server without TLS', () => {
  beforeAll(() => restart());
  expectOutcomes([
    ['sslmode=allow', UNENCRYPTED],
    ['sslmode=prefer', UNENCRYPTED],
    ['sslmode=require', NO_TLS],
    ['sslmode=verify-full', NO_TLS],
  ]);
});

it('a connection that was verified at the start is never made again with less', async () => {
  await restart('own');
  const { database } = await open('sslmode=prefer&sslrootcert=own.crt');
  await restart('other');
  await expect(database.query('SELECT 1')).rejects.toThrow(/certificate/);
  await restart();
  await expect(database.query('SELECT 1')).rejects.toThrow('does not support SSL');
});
