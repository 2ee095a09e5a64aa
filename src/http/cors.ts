import type { NestFastifyApplication } from '@nestjs/platform-fastify';

/** Lets pages from these origins call the API. There are no cookies, so credentials are never allowed. */
export function allowOrigins(app: NestFastifyApplication, origins: readonly string[]): void {
  if (origins.length === 0) return;
  app.enableCors({
    origin: origins.includes('*') ? '*' : [...origins],
    methods: ['GET', 'POST', 'PATCH', 'DELETE'],
    allowedHeaders: [
      'Authorization',
      'Content-Type',
      'Idempotency-Key',
      'If-Match',
      'Last-Event-ID',
      'Mcp-Method',
      'Mcp-Name',
      'Mcp-Protocol-Version',
      'Tablelog-Seat',
    ],
    exposedHeaders: ['Retry-After', 'Content-Disposition'],
    maxAge: 7200,
    // The strict way refuses a bare OPTIONS in plain text, not with a problem.
    strictPreflight: false,
  });
}
