import { applies } from '../../../core/condition.js';
import { evaluate } from '../../../core/expression-value.js';
import { numberOf, sum } from '../../../core/expression-operations.js';
import type { Reading } from '../../../core/game.js';
import { LIMITS } from '../../../core/limits.js';
import { lookUp, type Scope } from '../../../core/reference.js';
import { attributeOf, sheetOf } from '../../../core/sheet.js';
import { signed, titled } from '../../../core/words.js';
import type { Edges } from './edge.js';
import { inRoles, type Modifier, type MoveFlow } from './flow.js';
import { forwardFor } from './forward.js';
import { capOf, capped } from './handful.js';
import { ongoingFor } from './ongoing.js';
import type { Term } from '../pack/format.js';
import { moveOf } from '../pack/library.js';
import { flowScope, helperScope } from './scope.js';

function amountOf(reading: Reading, { value, times }: Term, scope: Scope): number {
  const amount = numberOf(evaluate(reading, value, scope)) * numberOf(evaluate(reading, times, scope));
  return Math.max(-LIMITS.number, Math.min(LIMITS.number, amount));
}

/** What the pack, and those who help or hinder, bring to the roll. */
function swaysOn(reading: Reading, flow: MoveFlow): (Modifier & Edges)[] {
  const { modifiers, helpers } = moveOf(reading, flow);
  const sway = (term: Term, scope: Scope): (Modifier & Edges)[] =>
    applies(reading, term, scope) ? [{ ...term, value: amountOf(reading, term, scope) }] : [];
  return [
    ...modifiers.flatMap((term) => sway(term, flowScope(reading, flow))),
    ...inRoles(flow.helpers).flatMap(({ character, role }) =>
      helpers
        .filter((helper) => helper.role === role)
        .flatMap((helper) =>
          sway({ ...helper, reason: helper.title }, helperScope(reading, flow, character)),
        ),
    ),
  ];
}

export function edgesOf(reading: Reading, flow: MoveFlow): Edges {
  const sources = [flow, ...swaysOn(reading, flow)];
  return {
    advantage: sources.some(({ advantage }) => advantage),
    disadvantage: sources.some(({ disadvantage }) => disadvantage),
  };
}

/** Everything that is added to the dice. A cap is a line of its own, so that the lines still add up. */
export function modifiersFor(reading: Reading, flow: MoveFlow, edge: number): Modifier[] {
  const sheet = sheetOf(reading.state, flow.character);
  const { attribute } = flow;
  const swayed = [
    ...swaysOn(reading, flow).map(({ value, reason }) => ({ value, reason })),
    { value: edge, reason: edge > 0 ? 'Advantage' : 'Disadvantage' },
  ];
  const all = [
    ...(attribute === undefined ? [] : [{ value: attributeOf(sheet, attribute), reason: titled(attribute) }]),
    ...swayed.filter(({ value }) => value !== 0),
    ...ongoingFor(reading, sheet, flow),
    ...forwardFor(reading, sheet, flow),
    ...flow.modifiers,
  ];
  const whole = sum(all.map(({ value }) => value));
  const cap = capOf(moveOf(reading, flow), (path) => lookUp(reading, flowScope(reading, flow), path));
  const allowed = capped(cap, whole);
  return allowed === whole ? all : [...all, { value: allowed - whole, reason: `Cap of ${signed(allowed)}` }];
}
