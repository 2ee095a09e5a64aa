import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { CannotStart } from '../platform/cannot-start.js';
import { type Capacity, MIB, USUAL_CAPACITY } from '../platform/capacity.js';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export interface Settings {
  host: string;
  port: number;
  databaseUrl?: string;
  dataFolder: string;
  adminKey?: string;
  logLevel: (typeof LOG_LEVELS)[number];
  /** Requests a second for each token. 0 is no limit. */
  rateLimit: number;
  corsOrigins: string[];
  /** The proxies whose `X-Forwarded-For` is believed, or whether anyone's is. */
  trustProxy: boolean | string[];
  /** The hosts that webhooks may reach though they are private. */
  webhookAllow: string[];
  analysisThreads: number;
  capacity: Capacity;
}

const countField = z
  .string()
  .regex(/^[1-9]\d{0,5}$/, 'must be a whole number from 1 to 999999')
  .transform(Number);

const proxyField = z.union([
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
  z.ipv4(),
  z.ipv6(),
  z.union([z.cidrv4(), z.cidrv6()]).refine((range) => !range.endsWith('/0')),
]);

const listOf = (text: string): string[] => text.split(',').map((item) => item.trim());

// No message repeats its value, which may hold a password.
const environmentSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z
    .string()
    .refine((port) => /^\d+$/.test(port) && Number(port) <= 65535, 'must be a number from 0 to 65535')
    .transform(Number)
    .default(4280),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host:5432/database, or be unset')
    .optional(),
  TABLELOG_DATA: z.string().default('.tablelog'),
  TABLELOG_ADMIN_KEY: z
    .string()
    .regex(/^[!-~]+$/, 'must be ASCII with no spaces, since it travels in a header')
    .optional(),
  TABLELOG_LOG: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  TABLELOG_RATE_LIMIT: z
    .string()
    .regex(/^\d{1,9}$/, 'must be a whole number of requests a second, or 0 for no limit')
    .transform(Number)
    .default(200),
  TABLELOG_ANALYSIS_THREADS: z
    .string()
    .regex(/^\d{1,2}$/, 'must be a whole number of threads, or 0 to use the main one')
    .transform(Number)
    .default(1),
  TABLELOG_MAX_CACHED: countField.default(USUAL_CAPACITY.cachedCampaigns),
  TABLELOG_MAX_PENDING: countField.default(USUAL_CAPACITY.pendingRequests),
  TABLELOG_MAX_STREAMS: countField.default(USUAL_CAPACITY.streams),
  TABLELOG_MAX_HELD_MB: countField.transform((mb) => mb * MIB).default(USUAL_CAPACITY.heldBytes),
  TABLELOG_TRUST_PROXY: z
    .string()
    .transform((text) => (text === 'true' || text === 'false' ? text === 'true' : listOf(text)))
    .refine(
      (trusted) => typeof trusted === 'boolean' || z.array(proxyField).safeParse(trusted).success,
      "must be the proxies' addresses or ranges, like loopback,10.0.0.0/8, or true for any",
    )
    .default(false),
  TABLELOG_CORS_ORIGINS: z
    .string()
    .transform(listOf)
    .refine(
      (origins) => origins.every((origin) => origin === '*' || URL.parse(origin)?.origin === origin),
      'must be * or origins like https://table.example,http://localhost:5173, with no path or final slash',
    )
    .default([]),
  TABLELOG_WEBHOOK_ALLOW: z
    .string()
    .transform((text) => listOf(text.toLowerCase()))
    .refine(
      (hosts) => hosts.every((host) => /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/.test(host) || isIPv6(host)),
      'must be hosts like bot.internal,127.0.0.1:8787, with no scheme, path or wildcard',
    )
    .default([]),
});

/** An empty variable counts as unset, which is how Compose passes one that it was not given. */
export function settingsOf(environment: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(environment).filter(([, value]) => value !== '');
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (error) {
    throw new CannotStart(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));
  }
  return {
    host: data.HOST,
    port: data.PORT,
    databaseUrl: data.DATABASE_URL,
    dataFolder: resolve(data.TABLELOG_DATA),
    adminKey: data.TABLELOG_ADMIN_KEY,
    logLevel: data.TABLELOG_LOG,
    rateLimit: data.TABLELOG_RATE_LIMIT,
    corsOrigins: data.TABLELOG_CORS_ORIGINS,
    trustProxy: data.TABLELOG_TRUST_PROXY,
    webhookAllow: data.TABLELOG_WEBHOOK_ALLOW,
    analysisThreads: data.TABLELOG_ANALYSIS_THREADS,
    capacity: {
      ...USUAL_CAPACITY,
      cachedCampaigns: data.TABLELOG_MAX_CACHED,
      pendingRequests: data.TABLELOG_MAX_PENDING,
      streams: data.TABLELOG_MAX_STREAMS,
      heldBytes: data.TABLELOG_MAX_HELD_MB,
    },
  };
}
