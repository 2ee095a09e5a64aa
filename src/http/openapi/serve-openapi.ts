import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { convertSchema } from './components.js';

/** `/docs#admin=KEY` signs in. A browser sends a fragment to nobody. */
export const SIGN_IN_FROM_LINK = `
  const key = new URLSearchParams(location.hash.slice(1)).get('admin');
  if (key) {
    history.replaceState(null, '', location.pathname);
    addEventListener('load', () => setTimeout(() => ui.preauthorizeApiKey('admin', key)));
  }`;

export function serveOpenApi(app: NestFastifyApplication): void {
  SwaggerModule.setup('docs', app, () => documentOf(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Tablelog API',
    customJsStr: SIGN_IN_FROM_LINK,
    // The validator is a badge that another site serves.
    swaggerOptions: { validatorUrl: null, deepLinking: false },
  });
}

export function documentOf(app: NestFastifyApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Tablelog')
    .setVersion('1')
    .setDescription(
      'Runs the rules of a tabletop game, and remembers everything. ' +
        'Version 1 only grows: ignore the event types, fields and values that you do not know.',
    )
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addBearerAuth({ type: 'http', bearerFormat: 'opaque', description: 'The admin key.' }, 'admin')
    .addBearerAuth({ type: 'http', bearerFormat: 'opaque', description: "A seat's token." }, 'seat')
    .addBearerAuth({ type: 'http', bearerFormat: 'opaque', description: "An app's token." }, 'app')
    .build();
  const document = SwaggerModule.createDocument(app, outline, { standardSchemaConverter: convertSchema });
  Object.values(document.paths).forEach(labelProblems);
  return document;
}

/** Nest gives all of a route's replies one media type. */
function labelProblems(path: OpenAPIObject['paths'][string]): void {
  for (const operation of [path.get, path.post, path.put, path.patch, path.delete]) {
    const failure = operation?.responses.default;
    if (!failure || !('content' in failure)) continue;
    const [problem] = Object.values(failure.content ?? {});
    if (problem) failure.content = { 'application/problem+json': problem };
  }
}
