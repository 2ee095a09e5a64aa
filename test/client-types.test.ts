import openapiTS, { astToString } from 'openapi-typescript';
import { expect, it } from 'vitest';
import { openApiDocument } from '../src/server/openapi-document.js';

const HEADER = '// Generated from the OpenAPI document by `npm run generate:client`. Do not edit.\n\n';

it("the client's types are those of today's API (if not: npm run generate:client)", async () => {
  const types = await openapiTS(JSON.stringify(await openApiDocument()));
  await expect(HEADER + astToString(types)).toMatchFileSnapshot('../src/client/api-types.ts');
});
