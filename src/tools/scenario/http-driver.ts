import { type Abortable, Draft, TablelogError } from '../../client/index.js';
import { checkedGrant, connect } from '../transfer/connect.js';
import { isRefusal, notServed } from '../transfer/not-served.js';
import { CannotPlay } from './cannot-play.js';
import type { OpenDriver, Refused, SeatDriver } from './driver.js';

/** A scenario plays faster than any table, so it waits its turn under a rate limit. */
const RETRIES = 4;
/** For a request and its retries together. */
const DEADLINE_MS = 30_000;

type Answer<Reply> = Reply | { refused: Refused };

/** Plays into a new campaign on a running server, each player with a token of their own. */
export function onServer(server: string, adminKey: string): OpenDriver {
  const tablelog = connect({ url: server, adminKey, retries: RETRIES });

  async function ask<Reply>(request: (options: Abortable) => Promise<Reply>): Promise<Answer<Reply>> {
    try {
      return await request({ signal: AbortSignal.timeout(DEADLINE_MS) });
    } catch (error) {
      if (!(error instanceof TablelogError) || ['unreachable', 'bad-reply'].includes(error.code))
        throw notServed(server, error);
      // The server's trouble must not satisfy `refused: true`.
      if (!isRefusal(error)) throw new CannotPlay(`${server} could not serve the request. ${error.message}`);
      return { refused: { code: error.code, detail: error.message } };
    }
  }

  return async (campaign) => {
    const created = await ask(async (options) => ({
      reply: await tablelog.createCampaign(new Draft(campaign), options),
    }));
    if ('refused' in created) {
      if (!['unauthenticated', 'forbidden'].includes(created.refused.code)) return created;
      throw new CannotPlay(
        `${server} did not take the admin key. Use the one that it printed when it started.`,
      );
    }
    const { id, token } = checkedGrant(server, created.reply);
    const gm = tablelog.campaign({ id, token });
    const driverWith = (seatToken: string): SeatDriver => ({
      send: (command) =>
        ask(async (options) => {
          const { events } = await tablelog
            .campaign({ id, token: seatToken })
            .send(new Draft(command), options);
          return { events };
        }),
    });

    return {
      gm: driverWith(token),
      async seatPlayer(character) {
        const seat = await ask((options) =>
          gm.addSeat({ name: `${character}'s player`, role: 'player', characters: [character] }, options),
        );
        return driverWith(granted(seat).token);
      },
      state: async () => granted(await ask((options) => gm.state(undefined, options))).state,
      origin: { url: `${server.replace(/\/+$/, '')}/v1/campaigns/${encodeURIComponent(id)}`, token },
    };
  };
}

function granted<Reply extends object>(answer: Answer<Reply>): Reply {
  if ('refused' in answer) throw new CannotPlay(`The server refused the GM. ${answer.refused.detail}`);
  return answer;
}
