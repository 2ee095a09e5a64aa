import type { paths } from './api-types.js';

type Method = 'get' | 'post' | 'patch' | 'delete';

/** Every route of the OpenAPI document, as `GET /v1/machines`. */
export type Route = {
  [Path in keyof paths]: {
    [Verb in Method]: paths[Path][Verb] extends { responses: unknown } ? `${Uppercase<Verb>} ${Path}` : never;
  }[Method];
}[keyof paths];

type Operation<R extends Route> = R extends `${infer Verb} ${infer Path extends keyof paths}`
  ? paths[Path][Lowercase<Verb> & Method]
  : never;

type JsonIn<Message> = Message extends { content: { 'application/json': infer Json } } ? Json : undefined;

type Flag<Value> = Value extends 'true' | 'false' ? boolean : Value;
type WithFlags<Query> = { [Field in keyof Query]: Flag<Query[Field]> };

export type QueryOf<R extends Route> =
  Operation<R> extends { parameters: { query?: infer Query } } ? WithFlags<NonNullable<Query>> : never;

export type BodyOf<R extends Route> = Operation<R> extends { requestBody: infer Body } ? JsonIn<Body> : never;

export type ReplyOf<R extends Route> =
  Operation<R> extends { responses: infer Replies }
    ? JsonIn<Replies[keyof Replies & (200 | 201 | 204)]>
    : never;

/** Fills the route's `{names}`, and leaves out query fields that are undefined. */
export function addressOf(route: Route, names: Record<string, string>, query: object = {}): string {
  const path = route
    .slice(route.indexOf('/'))
    .replace(/\{(\w+)\}/g, (_whole, name: string) => segmentOf(name, names[name]));
  const fields = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(
    fields.map(([field, value]): [string, string] => [field, String(value)]),
  );
  return fields.length > 0 ? `${path}?${search.toString()}` : path;
}

export function methodOf(route: Route): string {
  return route.slice(0, route.indexOf(' '));
}

/** A URL drops `.` and `..` even when they are escaped, so such an id would reach another route. */
function segmentOf(name: string, id = ''): string {
  if (/^\.{0,2}$/.test(id)) throw new TypeError(`"${id}" is not the id of a ${name}.`);
  return encodeURIComponent(id);
}
