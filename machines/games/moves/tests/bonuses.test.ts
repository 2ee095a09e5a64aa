import { expect, it } from 'vitest';
import { ada, apply } from '../../../../test/support/academy.js';
import { given } from '../../../../test/support/given.js';

it('gives no Forward whose value comes to 0', () => {
  const story = given(ada()).when(apply({ type: 'forward', to: 'ada', value: '$characters.ada.wounds' }));
  expect(story.logs('forward.gained').state.characters.ada!.forward).toEqual([]);
});
