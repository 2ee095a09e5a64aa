import openapiTS, { astToString } from 'openapi-typescript';
import { expect, it } from 'vitest';
import { openApiDocument } from '../src/http/openapi-document.js';

const HEADER = '// Generated from the OpenAPI document by `npm run generate:client`. Do not edit.\n\n';

/** TypeScript refuses a property that may be a list of itself, unless the list is an interface. */
function withNamedLists(source: string) {
  const lists: string[] = [];
  const listOfItself = /^( {8}(\w+): .*)(components\["schemas"\]\["\2"\])\[\]/gm;
  const mended = source.replace(listOfItself, (_whole, start, name, item) => {
    lists.push(`export interface ${name}List extends Array<${item}> {}\n`);
    return `${start}${name}List`;
  });
  return mended + lists.join('');
}

it("the client's types are those of today's API (if not: npm run generate:client)", async () => {
  // A field with a default is one that a command may leave out.
  const types = await openapiTS(JSON.stringify(await openApiDocument()), { defaultNonNullable: false });
  await expect(HEADER + withNamedLists(astToString(types))).toMatchFileSnapshot('../src/client/api-types.ts');
});
