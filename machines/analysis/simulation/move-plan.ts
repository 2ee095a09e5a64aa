import { inFittingOrder } from '../../common/scale.js';
import type { Fields } from '../../core/command.js';
import type { Reading } from '../../core/game.js';
import { isRecord, own } from '../../core/records.js';
import { pathsIn } from '../../core/reference.js';
import { firstRefusal, Refusal, type Verdict } from '../../core/refusal.js';
import { attributeOf, sheetOf } from '../../core/sheet.js';
import type { Position } from '../../core/state.js';
import { stopped } from '../../core/words.js';
import { fixed } from '../../games/moves/pack/field-bounds.js';
import { exampleDeclarations } from '../../games/moves/rules/examples.js';
import type { Move } from '../../games/moves/pack/compile.js';
import { findMove, packsOf } from '../../games/moves/pack/library.js';
import { Bots, type Orders } from './bots.js';
import { luckOf } from './luck.js';
import { mentionsOf } from '../../games/moves/pack/mentions.js';
import { newCampaign, type Plan } from './plan.js';
import { Run } from './run.js';
import { ADVANCING, goalReachedIn } from './tolls.js';

const MOVER = 'mover';
const TARGET = 'target';
const PLENTY = 1_000;

const WARD = {
  intent: 'Shield',
  school: 'abjuration',
  glyphs: ['kreis'],
  scale: { effect: 'minor', range: 'self', area: 'single', duration: 'brief' },
};

/** The resources that a pack bounds or starts, which a stand-in begins with as anybody does. */
const scaledIn = (reading: Reading): string[] =>
  inFittingOrder(reading.rules.scalesOf(reading)).flatMap(({ part, name }) =>
    part === 'resources' ? name : [],
  );

/** A new character, with whatever else a move may need. */
function standIn(reading: Reading, move: Move, { resources: given, ...sheet }: Fields = {}): Fields {
  const named = packsOf(reading).flatMap(({ resources }) => Object.keys(resources));
  const resources = ['studyPoints', ...named, ...mentionsOf('resource', move)].filter(
    (id) => !id.startsWith('$') && !scaledIn(reading).includes(id),
  );
  return {
    name: 'The mover',
    roles: [...new Set(['student', 'caster', move.for ?? 'student'])],
    recipes: ['Tonic'],
    grimoire: [WARD],
    resources: { ...Object.fromEntries(resources.map((id) => [id, PLENTY])), ...(isRecord(given) && given) },
    ...sheet,
    type: 'character.add',
    id: MOVER,
  };
}

/** Fills the resources that the move names, for one that a new character could not pay for. */
function toppingUp(reading: Reading, move: Move, { resources: given }: Fields = {}): Fields {
  const { maxResources } = sheetOf(reading.state, MOVER);
  const read = [
    ...mentionsOf('resource', move),
    ...pathsIn(move).flatMap((path) => path.split('.').slice(-1)),
  ];
  const full = scaledIn(reading)
    .filter((id) => read.includes(id))
    .map((id) => [id, own(maxResources, id) ?? PLENTY] as const);
  return {
    type: 'character.change',
    character: MOVER,
    resources: { ...Object.fromEntries(full), ...(isRecord(given) && given) },
  };
}

/** Enough others for a move that names several characters. */
function bystanders({ declaration, ruling }: Move): Fields[] {
  const fields = [...Object.values(declaration), ...Object.values(ruling)];
  const count = Math.max(
    0,
    ...fields.map(({ type, many }) => (type === 'character' ? fixed(many?.min, 1) - 1 : 0)),
  );
  return count > 0 ? [{ type: 'character.add', name: 'Witness', side: 'opposition', count }] : [];
}

function* declarations(reading: Reading, move: Move, given: Fields = {}): Iterable<Fields> {
  // The target of a defence is an ally who is hit in the mover's place.
  for (const aim of move.defends ? [{}, { target: TARGET }] : [{ target: TARGET }, {}]) {
    for (const example of exampleDeclarations(reading, move, MOVER)) {
      const declaration = { ...example.declaration, ...given };
      yield { type: 'move.declare', character: MOVER, move: move.id, ...aim, ...example, declaration };
    }
  }
}

/** A table at which the move can be declared, and that declaration. Resources are filled, and it is downtime, only if that is needed. */
function opening(run: Run, move: Move, orders: Orders): { start: Position; declare: Fields } | Refusal {
  const cast = [
    standIn(run.moment, move, orders.sheet),
    { type: 'character.add', id: TARGET, name: 'The target', side: 'opposition' },
    ...bystanders(move),
  ];
  const unfit = firstRefusal(cast, (command) => run.send(command));
  if (unfit) return new Refusal(unfit.code, `sheet: ${unfit.detail}`);

  let first: Verdict;
  for (const preparation of [[], [toppingUp(run.moment, move, orders.sheet)], [{ type: 'downtime.start' }]]) {
    for (const command of preparation) run.send(command);
    const start = run.position;
    for (const declare of declarations(run.moment, move, orders.declaration)) {
      const refusal = run.send(declare);
      if (!refusal) return { start, declare };
      first ??= refusal;
    }
  }
  return new Refusal(
    first?.code ?? 'against-rules',
    `The bots cannot declare ${move.name}. ${first ? `${stopped(first.detail)} ` : ''}Give a sheet or a declaration, or simulate a scenario.`,
  );
}

/** A run is one attempt or, if the move works towards a goal, as many as that takes. */
export function movePlan(reading: Reading, id: string, orders: Orders): Plan | Refusal {
  const move = findMove(reading, id);
  if (move instanceof Refusal) return move;
  const empty = newCampaign(reading);
  if (empty instanceof Refusal) return empty;
  const opened = opening(new Run(reading.rules, empty, luckOf(orders.seed, 0)), move, orders);
  if (opened instanceof Refusal) return opened;

  // As in the odds, the modifier that is asked for stands for the attribute too, whatever its default.
  const { attribute = move.attributes[0] } = opened.declare;
  const isGiven =
    typeof attribute !== 'string' ||
    (isRecord(orders.sheet?.attributes) && attribute in orders.sheet.attributes);
  const modifier =
    orders.modifier - (isGiven ? 0 : attributeOf(sheetOf(opened.start.state, MOVER), attribute));

  const hasGoal = mentionsOf('type', move).some((type) => ADVANCING.includes(type));
  const pause = [
    { type: 'scene.end' },
    { type: 'day.end' },
    ...(orders.rest ? [{ type: 'character.rest', characters: [MOVER] }] : []),
  ];
  return {
    start: opened.start,
    play(run) {
      const bots = new Bots(run, { ...orders, modifier });
      for (;;) {
        const refusal = run.send(opened.declare) ?? bots.finish();
        if (refusal || !hasGoal || run.events.some(goalReachedIn)) return refusal;
        const unrested = firstRefusal(pause, (command) => run.send(command));
        if (unrested) return unrested;
      }
    },
  };
}
