import { z } from 'zod';
import { applyEffects } from '../core/apply-effects.js';
import { type Defence, defenceSchema, softened } from '../core/defence.js';
import { defineEffect, defineSceneEffect, type Effect } from '../core/effect.js';
import { countField, idField, textField } from '../core/fields.js';
import { defineFlowEvent, isKind } from '../core/flow.js';
import type { Game } from '../core/game.js';
import { own } from '../core/records.js';
import type { Table } from '../core/table.js';
import { listed } from '../core/words.js';
import type { MoveFlow } from './flow.js';

function defenceText(
  { damage, avoidsCondition, negates, takenBy }: Defence,
  nameOf: (id: string) => string,
): string {
  const parts = [
    negates && 'is stopped whole',
    damage !== undefined && `deals ${damage === 'half' ? 'half its' : `at most ${damage}`} damage`,
    avoidsCondition && 'inflicts no condition',
    takenBy !== undefined && `falls on ${nameOf(takenBy)}`,
  ];
  return `The attack ${listed(parts.filter((part) => typeof part === 'string')) || 'is not softened'}.`;
}

const attackSoftened = defineFlowEvent('move', {
  type: 'attack.softened',
  data: defenceSchema.shape,
  about: ({ takenBy }) => (takenBy === undefined ? [] : [takenBy]),
  change: (flow, { damage, avoidsCondition, negates, takenBy }) => ({
    ...flow,
    defence: {
      damage: damage ?? flow.defence?.damage,
      avoidsCondition: avoidsCondition ?? flow.defence?.avoidsCondition,
      negates: negates ?? flow.defence?.negates,
      takenBy: takenBy ?? flow.defence?.takenBy,
    },
  }),
  sentence: defenceText,
});

function runningMove(table: Table): MoveFlow | undefined {
  const flow = own(table.state.flows, table.flowId ?? '');
  return isKind(flow, 'move') ? flow : undefined;
}

const attackSchema = z.strictObject({ damage: countField.optional(), condition: textField.optional() });

export const defending: Game = {
  events: [attackSoftened],
  effects: [
    defineSceneEffect({
      type: 'soften-attack',
      summary: 'Lessen the attack that this move answers.',
      fields: defenceSchema.shape,
      apply(table, defence) {
        if (runningMove(table)) table.record(attackSoftened, defence);
      },
    }),
    defineEffect({
      type: 'land-attack',
      summary: 'Take what is left of an attack, once this move has softened it.',
      harm: true,
      fields: {
        attack: attackSchema,
        aimedAt: idField.optional().describe('By default, whom the effect is for.'),
      },
      apply(table, sheet, { attack: { damage, condition }, aimedAt = sheet.id }) {
        const defence = runningMove(table)?.defence;
        const blow: Effect[] = damage === undefined ? [] : [{ type: 'damage', amount: damage }];
        const mark: Effect[] = condition === undefined ? [] : [{ type: 'mark', name: condition }];
        const left = softened(table.state, [...blow, ...mark], defence);
        applyEffects(table, left, { reason: 'the attack', to: [defence?.takenBy ?? aimedAt] });
      },
    }),
  ],
};
