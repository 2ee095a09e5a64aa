import { expect, it } from 'vitest';
import { pickText } from './wording.js';

it("spells out the id of an option's choice, and leaves typed words as they are", () => {
  const values = { cost: 'immediate-attention', why: 'A well-known face' };
  expect(pickText({ id: 'clean', title: 'A clean cast', values })).toBe(
    '"A clean cast" (immediate attention, A well-known face)',
  );
});
