import { expect, it } from 'vitest';
import { LISTED_STEPS } from './intent-steps.js';
import { pathsOn } from './paths.js';
import { intentStages } from './stages/intents.js';

it('has an intent take every step that its lifecycle lists, and no other', () => {
  const lastSteps = intentStages.flatMap(pathsOn).flatMap((path) => path.at(-1)!.intentSteps());
  expect([...new Set(lastSteps)].sort()).toEqual(LISTED_STEPS.toSorted());
});
