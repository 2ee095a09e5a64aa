import type { Flow } from '../parts/shapes';

export type Fight = Extract<Flow, { kind: 'combat' }>;
export type Intent = Fight['intents'][string];
export type Raised = NonNullable<Intent['defences']>[number];
