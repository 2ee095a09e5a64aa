import { describe, expect, it } from 'vitest';
import { machinesIn } from '../../machines/core/flow.js';
import { campaign } from '../support/given.js';
import { lamplighters } from '../support/lamplighters.js';
import { rules } from '../support/rules.js';
import { startService } from '../support/service.js';
import { drive, driveEveryTransition } from './drive.js';
import { pathsThrough } from './paths.js';
import { battleStages } from './stages/battles.js';
import { castingStages } from './stages/castings.js';
import { fightStages } from './stages/fights.js';
import { moveStages } from './stages/moves.js';
import { transitionsOf } from './transitions.js';

const service = await startService();

function machinesOf(kind: string, options: object = {}) {
  const { state } = campaign(options);
  return machinesIn({ rules, state }, rules.flows.get(kind)!).map((machine) => ({
    id: machine.id,
    all: transitionsOf(machine),
  }));
}

const stagesByKind = {
  move: (id: string) => moveStages(id, []),
  combat: () => fightStages,
  essence: () => battleStages,
  mana: () => castingStages,
};

// A new kind of flow fails here until it has stages.
const builtIn = [...rules.flows.keys()].flatMap((kind) =>
  machinesOf(kind).map(({ id, all }) => ({ id, all, stages: stagesByKind[kind](id) })),
);
const example = machinesOf('move', { packs: [lamplighters], builtInPacks: false }).map(({ id, all }) => ({
  id,
  all,
  stages: moveStages(id, [lamplighters]),
}));

describe('the log holds every transition', () => {
  for (const { id, all, stages } of [...builtIn, ...example])
    it(`of ${id}`, () => driveEveryTransition(service, id, all, stages));
});

describe('the check fails', () => {
  const { id, all, stages } = builtIn.find(({ id }) => id === 'force-your-way')!;

  it('on a transition that no table can take', async () => {
    const asks = ['first', 'second'].map((id) => ({ type: 'answer', id, title: id }));
    const has = (amount: number) => ({ type: 'has', resource: 'materials', amount });
    const never = { ...asks[0], when: [has(2), { not: has(1) }] };
    const outcome = { text: 'So be it.', asks: [never, asks[1]] };
    const move = { id: 'ponder', name: 'Ponder', trigger: 'You think.', dice: 'none', outcome };
    const packs = [{ id: 'flawed', version: 1, name: 'Flawed', moves: [move] }];
    const [flawed] = machinesOf('move', { packs, builtInPacks: false });
    await expect(
      driveEveryTransition(service, 'ponder', flawed!.all, moveStages('ponder', packs)),
    ).rejects.toThrow(
      new Error(
        [
          'Never reached: ponder: band --done--> choose.done.first',
          'Never reached: ponder: choose.done.first --move.narrate--> choose.done.second',
          'Never reached: ponder: choose.done.first --move.cancel--> cancelled',
        ].join('\n'),
      ),
    );
  });

  it('on a logged transition that the chart lacks', async () => {
    const fewer = all.filter((name) => !name.includes(': declare '));
    await expect(driveEveryTransition(service, id, fewer, stages)).rejects.toThrow(
      'Not on the chart: force-your-way: declare --auto--> stabilityCheck.ruling',
    );
  });

  it('when the service goes another way than the path', async () => {
    const [checked, unchecked] = stages;
    const paths = pathsThrough(['force-your-way: stabilityCheck.ruling --move.cancel--> cancelled'], checked);
    await expect(drive(service, unchecked, paths)).rejects.toThrow('what the paths foretold');
  });
});
