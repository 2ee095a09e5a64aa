import examples from './examples.json' with { type: 'json' };

/** By type. `npm run reference` draws them from the stored logs. */
export const commandExamples: Partial<Record<string, object>> = examples.commands;
export const eventExamples: Partial<Record<string, { text: string }>> = examples.events;
export const flowExamples: Partial<Record<string, object>> = examples.flows;
export const stateExample: { characters: Record<string, object>; settings: object } = examples.state;
