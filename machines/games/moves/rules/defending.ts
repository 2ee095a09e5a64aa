import { z } from 'zod';
import { defenceUnused } from '../../../common/attack-events.js';
import { blowsAt, landAttack } from '../../../common/attack.js';
import { type Defence, defenceSchema } from '../../../common/defence.js';
import { hostsOf } from '../../../common/hosting.js';
import { applies } from '../../../core/condition.js';
import { uncounted } from '../../../core/cost.js';
import { defineEffect, defineSceneEffect, type Effect } from '../../../core/effect.js';
import { countField, idField, textField } from '../../../core/fields.js';
import { defineFlowEvent, flowsOf, isKind } from '../../../core/flow.js';
import type { Game, Reading } from '../../../core/game.js';
import { inFlow } from '../../../core/machine.js';
import { own } from '../../../core/records.js';
import { fill } from '../../../core/reference.js';
import { GMS_ONLY } from '../../../core/seat.js';
import type { Table } from '../../../core/table.js';
import { listed } from '../../../core/words.js';
import type { Move } from '../pack/compile.js';
import { moveOf } from '../pack/library.js';
import { effectsIn } from '../pack/mentions.js';
import { moveOpposed } from './events.js';
import { type MoveFlow, targetsOf } from './flow.js';
import { hasHarmToCome, isHit } from './hitting.js';
import { bandReached, flowScope } from './scope.js';

function defenceText(
  { damage, avoidsCondition, negates, takenBy }: Defence,
  nameOf: (id: string) => string,
): string {
  const parts = [
    negates && 'stop an attack whole',
    damage !== undefined && `let ${damage === 'half' ? 'half' : `at most ${damage}`} of the harm through`,
    avoidsCondition && 'keep off a condition',
    takenBy !== undefined && `draw the attack onto ${nameOf(takenBy)}`,
  ];
  return `The defence is set to ${listed(parts.filter((part) => typeof part === 'string')) || 'change nothing'}.`;
}

const attackSoftened = defineFlowEvent('move', {
  type: 'attack.softened',
  telling: () => 'detail',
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

const LAND_ATTACK = 'land-attack';

/** The fields of a declaration in which a defender says what the attack would do. In a fight, the attack says so. */
export function ownAttackFields(move: Move): string[] {
  return Object.keys(move.declaration).filter((key) =>
    effectsIn(move).some(({ type, attack }) => type === LAND_ATTACK && attack === `$declaration.${key}`),
  );
}

const movesAt = (reading: Reading, defender: string, protects: string): MoveFlow[] =>
  flowsOf(reading.state, 'move').filter(
    (other) =>
      other.character !== defender && !moveOf(reading, other).defends && targetsOf(other).includes(protects),
  );

/** A spell with no effects yet may get them from the GM. */
function mayLandOn(reading: Reading, other: MoveFlow, protects: string): boolean {
  const move = moveOf(reading, other);
  return hasHarmToCome(reading, other, protects) || (move.aimed && (!other.roll || isHit(move, other)));
}

/** Whether a fight or an open move may have the attack, and will land it. */
function landsElsewhere(reading: Reading, flow: MoveFlow, protects: string): boolean {
  return (
    movesAt(reading, flow.character, protects).some((other) => mayLandOn(reading, other, protects)) ||
    hostsOf(reading).some((host) => host.isThreatened(reading.state, protects))
  );
}

const effectsOf = ({ damage, condition }: z.output<typeof attackSchema>): Effect[] => [
  ...(damage === undefined ? [] : [{ type: 'damage', amount: damage }]),
  ...(condition === undefined ? [] : [{ type: 'mark', name: condition }]),
];

/** What a finished defence has said of its attack, in its declaration or in the GM's answer. */
function ownAttackOf(reading: Reading, flow: MoveFlow): Effect[] | undefined {
  const [move, scope] = [moveOf(reading, flow), flowScope(reading, flow)];
  const band = bandReached(move, flow);
  const lands = effectsIn({ ...move, bands: band ? [band] : [] }).find(
    (effect) => effect.type === LAND_ATTACK && applies(reading, effect, scope),
  );
  const attack = lands && attackSchema.safeParse(fill(reading, lands.attack, scope)).data;
  return attack && effectsOf(attack);
}

/** Puts a finished defence where its attack will find it: in the fight, or else on an open move. */
export function raiseDefence(table: Table, flow: MoveFlow): void {
  const { character: by, target: protects = by } = flow;
  const presumed = flow.defence || moveOf(table, flow).defends ? ownAttackOf(table, flow) : undefined;
  if (presumed ? !landsElsewhere(table, flow, protects) : !flow.defence) return;
  const raised = { id: `defence-${flow.seq}`, by, protects, defence: flow.defence ?? {}, presumed };
  if (hostsOf(table).some((host) => host.raise(table, raised, flow.id))) return;
  const moves = movesAt(table, by, protects);
  const attack = moves.find((other) => hasHarmToCome(table, other, protects)) ?? moves[0];
  if (!attack) table.record(defenceUnused, { protects, by });
  else
    inFlow(table, attack, () =>
      table.record(moveOpposed, { defences: [...(attack.defences ?? []), raised] }, GMS_ONLY),
    );
}

export const defending: Game = {
  events: [attackSoftened],
  effects: [
    defineSceneEffect({
      type: 'soften-attack',
      forPacks: true,
      summary: 'Lessen the attack that this move answers.',
      fields: defenceSchema.shape,
      apply(table, defence) {
        if (runningMove(table)) table.record(attackSoftened, defence);
      },
    }),
    defineEffect({
      type: LAND_ATTACK,
      forPacks: true,
      summary: 'Take what is left of an attack, once this move has softened it.',
      cost: () => uncounted('What is left of the attack is not counted.'),
      harm: true,
      fields: {
        attack: attackSchema,
        aimedAt: idField.optional().describe('By default, whom the effect is for.'),
      },
      apply(table, sheet, { attack, aimedAt = sheet.id }) {
        const flow = runningMove(table);
        const protects = flow?.target ?? aimedAt;
        if (flow && moveOf(table, flow).defends && landsElsewhere(table, flow, protects)) return;
        const at = flow?.defence?.takenBy === undefined ? aimedAt : protects;
        const defences = flow?.defence ? [{ by: flow.character, protects: at, defence: flow.defence }] : [];
        landAttack(table, { name: 'the attack', blows: blowsAt([at]), effects: effectsOf(attack), defences });
      },
    }),
  ],
};
