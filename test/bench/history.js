// Times the past in a long campaign beside a short one, on one server in one run. Build first.
import { timed } from './figures.js';
import { compare, spread, withCampaigns } from './long-campaigns.js';

const SAMPLES = 200;

const MEASURES = {
  'state at a past seq': ({ call, ends }, sample) => call(`/state?at=${spread(ends, sample)}`),
  'last page of events': ({ call, ends }) => call(`/events?before=${ends.at(-1) + 1}`),
  'last page of the replay': ({ call, ends }) => call(`/replay?before=${ends.at(-1) + 1}`),
  rewind: ({ call, ends }, sample) => call('/commands', { type: 'history.rewind', to: spread(ends, sample) }),
};

await withCampaigns({}, async (campaigns) => {
  const rows = {};
  for (const [name, measure] of Object.entries(MEASURES))
    rows[name] = await compare(campaigns, SAMPLES, (...turn) => timed(() => measure(...turn)));
  return rows;
});
