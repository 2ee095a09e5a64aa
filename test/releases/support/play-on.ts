import { play } from '../../../src/tools/scenario/play.js';
import { readScenario } from '../../../src/tools/scenario/read-scenario.js';
import type { SeatDriver } from '../../../src/tools/scenario/driver.js';
import type { Reply, SeatApi } from '../../support/api.js';

type SendAs = (character: string, command: unknown) => Promise<Reply>;

/** Plays a scenario's steps in a campaign that is already under way, and gives the first that does not hold. */
export async function playOn(file: string, gm: SeatApi, sendAs: SendAs) {
  const { failure } = await play(await readScenario(file), async () => ({
    gm: senderOf((command) => gm.send(command)),
    seatPlayer: async (character) => senderOf((command) => sendAs(character, command)),
    state: async () => (await gm.read('/state')).state,
    origin: { url: gm.url, token: gm.token! },
  }));
  return failure && { file, ...failure };
}

function senderOf(post: (command: unknown) => Promise<Reply>): SeatDriver {
  return {
    async send(command) {
      const { status, body } = await post(command);
      return status === 200 ? body : { refused: body };
    },
  };
}
