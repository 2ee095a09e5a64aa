import { SchemaLosses } from './schema-losses.js';
import type { Components, Schema } from './variants.js';

interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  schema: Schema;
}

interface Body {
  required?: boolean;
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  operationId: string;
  parameters?: Parameter[];
  requestBody?: Body;
  responses: Record<string, Body>;
  security?: Record<string, unknown>[];
}

interface Document extends Components {
  paths: Record<string, Record<string, Operation>>;
}

/** Each way in which today's OpenAPI document is less than a released one. */
export function apiLosses(released: Document, today: Document): string[] {
  const requests = new SchemaLosses(released, today, 'request');
  const replies = new SchemaLosses(released, today, 'reply');

  const routes = Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const [at, heir] = [`${method.toUpperCase()} ${path}`, today.paths[path]?.[method]];
      if (!heir) return [`${at}: is gone`];
      const bodyNowRequired = heir.requestBody?.required && !old.requestBody?.required;
      return [
        ...(heir.operationId === old.operationId ? [] : [`${at}: has another operationId`]),
        ...lostCallers(old, heir).map((caller) => `${at}: is closed to ${caller}`),
        ...parameterLosses(requests, old, heir, at),
        ...(bodyNowRequired ? [`${at} body: is now required`] : []),
        ...bodyLosses(requests, old.requestBody, heir.requestBody, `${at} body`),
        ...Object.entries(old.responses).flatMap(([status, reply]) =>
          bodyLosses(replies, reply, heir.responses[status], `${at} ${status}`),
        ),
      ];
    }),
  );
  // Generated clients name their types after these.
  const components = Object.keys(released.components.schemas)
    .filter((name) => !(name in today.components.schemas))
    .map((name) => `${name}: is gone`);
  return [...new Set([...routes, ...components])];
}

function lostCallers(old: Operation, heir: Operation) {
  const callersOf = ({ security }: Operation) =>
    security?.length ? security.map((scheme) => Object.keys(scheme).join() || 'anyone') : ['anyone'];
  const callers = callersOf(heir);
  return callers.includes('anyone') ? [] : callersOf(old).filter((caller) => !callers.includes(caller));
}

function parameterLosses(schemas: SchemaLosses, old: Operation, heir: Operation, at: string) {
  const [before, after] = [parametersOf(old), parametersOf(heir)];
  return [
    ...[...before].flatMap(([name, { schema }]) => {
      const kept = after.get(name);
      return kept ? schemas.between(schema, kept.schema, `${at} ${name}`) : [`${at} ${name}: is gone`];
    }),
    ...[...after]
      .filter(([name, { required }]) => required && !before.get(name)?.required)
      .map(([name]) => `${at} ${name}: is now required`),
  ];
}

function parametersOf({ parameters = [] }: Operation) {
  const nameOf = ({ name, in: place }: Parameter) =>
    `${place} ${place === 'header' ? name.toLowerCase() : name}`;
  return new Map(parameters.map((parameter) => [nameOf(parameter), parameter]));
}

function bodyLosses(schemas: SchemaLosses, old: Body | undefined, heir: Body | undefined, at: string) {
  if (!old) return [];
  if (!heir) return [`${at}: is gone`];
  return Object.entries(old.content ?? {}).flatMap(([media, { schema = {} }]) => {
    const kept = heir.content?.[media];
    return kept ? schemas.between(schema, kept.schema ?? {}, at) : [`${at}: ${media} is gone`];
  });
}
