import type { Fields } from '../../core/command.js';
import type { Reading } from '../../core/game.js';
import { isRecord } from '../../core/records.js';
import { firstRefusal, Refusal, type Verdict } from '../../core/refusal.js';
import type { Position } from '../../core/state.js';
import { stopped } from '../../core/words.js';
import { exampleDeclarations } from '../../move/declaration.js';
import type { Move } from '../../move/pack/compile.js';
import { findMove, packsOf } from '../../move/pack/library.js';
import { Bots, type Orders } from './bots.js';
import { luckOf } from './luck.js';
import { mentionsOf } from './mentions.js';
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

/** Somebody with every attribute at 0, and whatever else a move may need. */
function standIn(reading: Reading, move: Move, { resources: given, ...sheet }: Fields = {}): Fields {
  const named = packsOf(reading).flatMap(({ resources }) => Object.keys(resources));
  const resources = ['studyPoints', ...named, ...mentionsOf('resource', move)].filter(
    (id) => !id.startsWith('$'),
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

function* declarations(reading: Reading, move: Move, given: Fields = {}): Iterable<Fields> {
  // The target of a defence is an ally who is hit in the mover's place.
  for (const aim of move.defends ? [{}, { target: TARGET }] : [{ target: TARGET }, {}]) {
    for (const example of exampleDeclarations(reading, move, MOVER)) {
      const declaration = { ...(isRecord(example.declaration) && example.declaration), ...given };
      yield { type: 'move.declare', character: MOVER, move: move.id, ...aim, ...example, declaration };
    }
  }
}

/** A table at which the move can be declared, and that declaration. It is downtime only if it has to be. */
function opening(run: Run, move: Move, orders: Orders): { start: Position; declare: Fields } | Refusal {
  const cast = [
    standIn(run.moment, move, orders.sheet),
    { type: 'character.add', id: TARGET, name: 'The target', side: 'opposition' },
  ];
  const unfit = firstRefusal(cast, (command) => run.send(command));
  if (unfit) return new Refusal(unfit.code, `sheet: ${unfit.detail}`);

  let first: Verdict;
  for (const preparation of [[], [{ type: 'downtime.start' }]]) {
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

  const hasGoal = mentionsOf('type', move).some((type) => ADVANCING.includes(type));
  const pause = [
    { type: 'scene.end' },
    { type: 'day.end' },
    ...(orders.rest ? [{ type: 'character.rest', characters: [MOVER] }] : []),
  ];
  return {
    start: opened.start,
    play(run) {
      const bots = new Bots(run, orders);
      for (;;) {
        const refusal = run.send(opened.declare) ?? bots.finish();
        if (refusal || !hasGoal || run.events.some(goalReachedIn)) return refusal;
        const unrested = firstRefusal(pause, (command) => run.send(command));
        if (unrested) return unrested;
      }
    },
  };
}
