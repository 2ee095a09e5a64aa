import { median, row } from '../figures.js';
import { withTablelog } from '../servers.js';
import { openTable } from '../table.js';

const AT_ONCE = 32;
const EVENTS_EACH = 60;

export const memory = (database) =>
  withTablelog(database, async (server) => {
    let begun = 0;
    const samples = [];

    async function residentMiB() {
      const metrics = await (await server.get('/metrics')).text();
      return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)[1]) / 2 ** 20;
    }

    /** The collector makes memory rise and fall, so this is the median over the last 200 campaigns. */
    async function afterPlaying(campaigns) {
      async function playOn() {
        while (begun < campaigns) {
          const isSampled = ++begun % 20 === 0;
          await (await openTable(server)).playUntil(({ seq }) => seq >= EVENTS_EACH);
          if (isSampled) samples.push(await residentMiB());
        }
      }
      await Promise.all(Array.from({ length: AT_ONCE }, playOn));
      return median(samples.slice(-10));
    }

    const few = await afterPlaying(1000);
    return [
      row('Memory after 10,000 campaigns, beside 1,000', 'MiB', [await afterPlaying(10_000), few], {
        atMost: 1.3,
      }),
    ];
  });
