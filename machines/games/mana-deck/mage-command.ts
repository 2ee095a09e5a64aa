import type { z } from 'zod';
import {
  type CommandKind,
  commandSchema,
  mayListFor,
  type Proposal,
  refuseSender,
} from '../../core/command.js';
import { idField, objectOf, type Parsed } from '../../core/fields.js';
import { flowOf } from '../../core/flow.js';
import type { Moment } from '../../core/game.js';
import { advance, inFlow, refuseOutOfOrder } from '../../core/machine.js';
import { newFlowId, refuseNewFlow } from '../../core/new-flow.js';
import type { Checked } from '../../core/plan.js';
import { againstRules, Refusal } from '../../core/refusal.js';
import type { Table } from '../../core/table.js';
import { screenOf } from '../../core/veil.js';
import { castingOpened } from './events.js';
import { type Casting, castingOf, FIRST_STEP, MACHINE, MANA_GROUP } from './flow.js';
import { findMage, type MageSheet, ownMages } from './mage.js';

/** A mage who has no casting yet is judged as if one had just been opened. */
function unopened({ id }: MageSheet): Casting {
  return {
    kind: 'mana',
    id: `${id}'s casting`,
    character: id,
    machine: MACHINE,
    seq: 0,
    revision: 0,
    step: 'gathering',
    at: FIRST_STEP,
  };
}

function open(table: Table, sheet: MageSheet): Casting {
  const id = newFlowId(table, 'mana', { character: sheet.id });
  const frame = { flow: { id, seq: table.nextSeq }, audience: screenOf(sheet) };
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
  check: (moment: Moment, sheet: MageSheet, command: Parsed<S>) => Checked;
  propose: (moment: Moment, sheet: MageSheet) => Proposal[];
  /** What a mage is told if nothing is proposed for them. */
  whyNone?: string;
}): CommandKind<Parsed<S> & Parsed<typeof whose>> {
  const { type, summary, fields, evenIfDown, check, propose, whyNone: why } = definition;
  const magesIn = (moment: Moment): MageSheet[] =>
    ownMages(moment).filter(({ id }) => mayListFor(moment, id));
  return {
    type,
    summary,
    by: 'player',
    schema: commandSchema(type, summary, objectOf(fields, whose)),
    group: MANA_GROUP,
    check(moment, command) {
      const sheet = refuseSender(moment.seat, type, 'player') ?? findMage(moment, command.character);
      if (sheet instanceof Refusal) return sheet;
      if (sheet.down && !evenIfDown) return againstRules(`${sheet.name} is down.`);
      const opened = castingOf(moment.state, sheet.id);
      const plan =
        (opened ? undefined : refuseNewFlow(moment, { character: sheet.id })) ??
        refuseOutOfOrder(moment, opened ?? unopened(sheet), type) ??
        check(moment, sheet, command);
      if (plan instanceof Refusal) return plan;
      return (table) => {
        const casting = opened ?? open(table, sheet);
        return inFlow(table, casting, () => plan(table) ?? advance(table, casting.id, type));
      };
    },
    absences: (moment) =>
      magesIn(moment).flatMap((sheet) =>
        why && propose(moment, sheet).length === 0
          ? { for: sheet.id, title: `${sheet.name}: ${type.slice('mana.'.length)}`, why }
          : [],
      ),
    propose: (moment) =>
      magesIn(moment).flatMap((sheet) =>
        propose(moment, sheet).map((proposal) => ({
          ...proposal,
          for: sheet.id,
          title: `${sheet.name}: ${proposal.title}`,
          fixed: { character: sheet.id, ...proposal.fixed },
        })),
      ),
  };
}
