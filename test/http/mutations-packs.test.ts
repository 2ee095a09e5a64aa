import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { parse, stringify } from 'yaml';
import { designWith } from '../../machines/analysis/design.js';
import { checkPack } from '../../src/tools/packs/check-pack.js';
import { ADMIN_KEY, Api, newCampaign, SeatApi } from '../support/api.js';
import { hunt, succeeded } from '../support/hunt.js';
import { lamplighters } from '../support/lamplighters.js';
import { anyIndex, anyOf, damage, damaged, mutations, mutatorOf } from '../support/mutate.js';
import { rules } from '../support/rules.js';
import { startService } from '../support/service.js';

const service = await startService();
const admin = new Api(service.url, ADMIN_KEY);

/** A pack for each built-in move, so that a mutation is in the move that is then played. */
const builtIn = ['basic-moves', 'magic-moves']
  .flatMap((id) => parse(readFileSync(`machines/packs/${id}.v2.yaml`, 'utf8'), { merge: true }).moves)
  .map((move) => ({ id: 'own', version: 1, name: 'Own', moves: [move] }));
const packs = [...builtIn, ...Array(6).fill(lamplighters)];
const mutate = mutatorOf(packs);
const mutants = fc.record({ pack: anyOf([...packs.keys()]), mutations });
const mutantOf = ({ pack, mutations }) => mutate(packs[pack], mutations);
const lint = (text: string) => checkPack(text, designWith(rules, []));

hunt(
  'lint gives a mutated pack a pin or an error, never both',
  250,
  fc.tuple(mutants, fc.option(damage, { freq: 2 })),
  ([mutant, harm]) => {
    const text = harm ? damaged(stringify(packs[mutant.pack]), harm).toString() : stringify(mutantOf(mutant));
    const { pin, findings } = lint(text);
    expect(findings.some(({ severity }) => severity === 'error')).toBe(!pin);
    return !!pin;
  },
);

const doors = anyOf(['upload', 'command', 'creation']);

hunt(
  'the server takes a mutated pack just when its preview has no error',
  24,
  fc.tuple(mutants, doors),
  async ([mutant, door]) => {
    const pack = mutantOf(mutant);
    const gm = await newCampaign(service);
    const before = await gm.seq();
    const preview = await gm.post('/packs/preview', pack);
    const isSound =
      succeeded(preview, service, pack) &&
      preview.body.findings.every(({ severity }) => severity !== 'error');
    const reply = await {
      upload: () => gm.post('/packs', pack),
      command: () => gm.send({ type: 'pack.install', pack }),
      creation: () => admin.post('/v1/campaigns', { name: 'Mutant', packs: [pack] }),
    }[door]!();

    expect(succeeded(reply, service, pack), `${preview.text.slice(0, 500)} ${reply.text.slice(0, 500)}`).toBe(
      isSound,
    );
    if (!isSound) expect(await gm.seq()).toBe(before);
    return isSound;
  },
);

/** Sends the examples of the actions, which are all promised to be accepted. */
async function playOut(gm: SeatApi, move: string, whim: number) {
  await gm.player('ada');
  const { actions } = await gm.read('/actions?character=ada');
  let action = actions.find((action) => action.type === 'move.declare' && action.move === move);
  for (let steps = 0; action && steps < 8; steps++) {
    const { example } = await gm.read(`/actions/${encodeURIComponent(action.id)}`);
    await gm.do(example);
    const waiting = (await gm.read('/actions?waiting=true&character=ada')).actions;
    action = waiting[whim % waiting.length];
  }
}

hunt(
  'a mutated pack that is accepted can be read, analysed and played',
  25,
  fc.tuple(mutants, anyIndex),
  async ([mutant, whim]) => {
    const pack = mutantOf(mutant);
    const created = await admin.post('/v1/campaigns', { name: 'Mutant', packs: [pack] });
    if (!succeeded(created, service, pack)) return false;

    const gm = new SeatApi(service.url, created.body.id, created.body.token);
    const move = pack.moves?.[whim % pack.moves.length]?.id ?? 'force-your-way';
    for (const path of [
      '/packs',
      `/packs/${pack.id}`,
      '/machines',
      `/machines/${move}/diagram?format=mermaid`,
    ])
      expect(succeeded(await gm.get(path), service, pack), path).toBe(true);
    // These may refuse a move that is too large, or that has no roll.
    for (const path of [`/machines/${move}/diagram`, `/machines/${move}/paths`, `/moves/${move}/odds`])
      succeeded(await gm.get(path), service, pack);
    succeeded(await gm.post('/simulations', { move, runs: 3 }), service, pack);

    await playOut(gm, move, whim).catch((cause) => {
      throw new Error(`${cause.message} ${service.logs.at(-1)}\nSent: ${JSON.stringify(pack)}`, { cause });
    });
    for (const path of ['/recap', `/usage/${move}`]) succeeded(await gm.get(path), service, pack);
    expect((await gm.read('/audit')).ok).toBe(true);
    return true;
  },
);
