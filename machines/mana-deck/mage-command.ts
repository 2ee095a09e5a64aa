import type { z } from 'zod';
import { type CommandKind, commandSchema, type Proposal, refuseSender } from '../core/command.js';
import { idField, objectOf, type Parsed } from '../core/fields.js';
import { flowOf } from '../core/flow.js';
import { newFlowId } from '../core/flow-command.js';
import type { Moment } from '../core/game.js';
import { advance, inFlow, refuseOutOfOrder } from '../core/machine.js';
import { againstRules, Refusal, type Verdict } from '../core/refusal.js';
import { audienceOf } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { castingOpened } from './events.js';
import { type Casting, castingOf } from './flow.js';
import { findMage, type MageSheet, ownMages } from './mage.js';

function open(table: Table, sheet: MageSheet): Casting | Refusal {
  const id = newFlowId(table, 'mana', undefined);
  if (id instanceof Refusal) return id;
  const frame = { flow: { id, seq: table.nextSeq }, audience: audienceOf(sheet) };
  table.within(frame, () => table.record(castingOpened, { character: sheet.id }));
  return flowOf(table.state, 'mana', id);
}

const whose = { character: idField };

/** A trigger of a mage's casting. It names the mage, not the flow, which the first such command opens. */
export function defineMageCommand<S extends z.ZodRawShape>(definition: {
  type: string;
  summary: string;
  fields: S;
  /** Whether a mage who is down may still send it. */
  evenIfDown?: boolean;
  deed: (table: Table, sheet: MageSheet, command: Parsed<S>) => Verdict;
  propose: (moment: Moment, sheet: MageSheet) => Proposal[];
}): CommandKind<Parsed<S> & Parsed<typeof whose>> {
  const { type, summary, fields, evenIfDown, deed, propose } = definition;
  return {
    type,
    summary,
    by: 'player',
    schema: commandSchema(type, summary, objectOf(fields, whose)),
    decide(table, command) {
      const sheet = refuseSender(table.seat, type, 'player') ?? findMage(table, command.character);
      if (sheet instanceof Refusal) return sheet;
      if (sheet.down && !evenIfDown) return againstRules(`${sheet.name} is down.`);
      const casting = castingOf(table.state, sheet.id) ?? open(table, sheet);
      if (casting instanceof Refusal) return casting;
      return (
        refuseOutOfOrder(table, casting, type) ??
        inFlow(table, casting, () => deed(table, sheet, command) ?? advance(table, casting.id, type))
      );
    },
    propose: (moment) =>
      ownMages(moment).flatMap((sheet) =>
        propose(moment, sheet).map((proposal) => ({
          ...proposal,
          for: sheet.id,
          title: `${sheet.name}: ${proposal.title}`,
          fixed: { character: sheet.id, ...proposal.fixed },
        })),
      ),
  };
}
