import { describe, expect, it } from 'vitest';
import { expectProblem } from '../support/api.js';
import { heirOf, importInto, verified } from '../support/exports.js';
import { startService } from '../support/service.js';
import { expectReleasedEvents, expectReleasedStates } from './support/expect-whole.js';
import { playOn } from './support/play-on.js';
import { releases } from './support/releases.js';

const service = await startService();

describe.each(releases)('the exports of release $name', (release) => {
  describe.each(release.campaigns)('$name', (campaign) => {
    const { head, gmExport, playerExport, hiddenFromPlayer, seats } = campaign;

    /** No token outlives an import, so the GM speaks for the players. */
    const speakingFor = (seat: string): Record<string, string> =>
      seat === 'gm' ? {} : { 'tablelog-seat': seats[seat]!.id };

    it("verifies the GM's and the player's", async () => {
      expect(await verified(gmExport)).toMatchObject({ head, hidden: 0 });
      expect(await verified(playerExport)).toMatchObject({ head, hidden: hiddenFromPlayer.length });
    });

    it("imports the GM's whole, and plays it to its end", async () => {
      const gm = heirOf(service, await importInto(service, gmExport));
      const read = (seat: string, path: string) => gm.read(path, speakingFor(seat));
      await expectReleasedEvents(campaign, read);
      await expectReleasedStates(release, campaign, read);

      const failure = await playOn(campaign.playOn, gm, (seat, command) =>
        gm.send(command, speakingFor(seat)),
      );
      expect(failure).toBeUndefined();
      expect((await gm.read('/state')).state.flows).toEqual({});
    });

    it("still refuses to import the player's", async () => {
      expectProblem(await importInto(service, playerExport), 400, 'invalid', /GM's export/);
    });
  });
});
