import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { linesOf } from '../../support/exports.js';

const ROOT = 'test/releases';

/** Each folder whose name is a number. Its README says what the files hold. */
export const releases = readdirSync(ROOT)
  .filter((name) => /^\d+$/.test(name))
  .map(releaseIn);

export type Release = ReturnType<typeof releaseIn>;
export type FrozenCampaign = ReturnType<typeof campaignIn>;

function releaseIn(name: string) {
  const folder = join(ROOT, name);
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  return {
    name,
    dump: read('database.sql'),
    adminKey: read('admin-key.txt').trim(),
    openApi: JSON.parse(read('openapi.json')),
    surface: JSON.parse(read('surface.json')),
    examples: filesIn(join(folder, 'examples')),
    campaigns: readdirSync(join(folder, 'campaigns')).map((campaign) => campaignIn(name, campaign)),
  };
}

function campaignIn(release: string, name: string) {
  const read = (file: string) => readFileSync(join(ROOT, release, 'campaigns', name, file), 'utf8');
  const facts: {
    id: string;
    head: { seq: number; hash: string };
    player: string;
    seats: Record<string, { id: string; token: string }>;
    hiddenFromPlayer: number[];
  } = JSON.parse(read('campaign.json'));
  return {
    name,
    ...facts,
    events: linesOf(read('events.jsonl')),
    states: linesOf(read('states.jsonl')),
    keyed: linesOf(read('keyed.jsonl')),
    audits: linesOf(read('audits.jsonl')),
    gmExport: read('gm-export.jsonl'),
    playerExport: read('player-export.jsonl'),
    playOn: join(ROOT, 'play-on', release, `${name}.yaml`),
  };
}

function filesIn(folder: string) {
  return readdirSync(folder).map((file) => join(folder, file));
}
