export type { Campaign, SendOptions, StreamOptions } from './campaign.js';
export type { Design } from './design.js';
export { Draft } from './draft.js';
export { type ErrorCode, TablelogError } from './error.js';
export type { LiveView, Table, View } from './live-view.js';
export type { BodyOf, QueryOf, ReplyOf, Route } from './routes.js';
export type { Head, Offline, StreamMessage } from './stream.js';
export { Tablelog, type TablelogOptions } from './tablelog.js';
export type * from './types.js';
