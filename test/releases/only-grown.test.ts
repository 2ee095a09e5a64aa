import { describe, expect, it } from 'vitest';
import { settingsOf } from '../../src/server/settings.js';
import { document } from '../support/openapi.js';
import { apiLosses } from './support/api-losses.js';
import { cliSurface } from './support/cli-surface.js';
import { clientSurface } from './support/client-surface.js';
import { releases } from './support/releases.js';

const cli = await cliSurface();

/** An event whose `version` has risen may have another shape. The manual's page about upgrading lists each. */
const BY_A_NEW_VERSION = ['HistoryRestoredEvent.data.game: is no longer promised'];

describe.each(releases)('since release $name', ({ openApi, surface }) => {
  it('the HTTP API has only grown', () => {
    expect(apiLosses(openApi, document).filter((loss) => !BY_A_NEW_VERSION.includes(loss))).toEqual([]);
  });

  it('tablelog/client has every export and member that it had', () => {
    const today = clientSurface();
    expect(surface.client.filter((name: string) => !today.includes(name))).toEqual([]);
  });

  it('the command line has every subcommand, argument and flag that it had', () => {
    expect(surface.cli.offers.filter((offer: string) => !cli.offers.includes(offer))).toEqual([]);
  });

  it('no subcommand demands more than it did', () => {
    const demands = cli.demands.filter(({ command }) => surface.cli.offers.includes(command));
    expect(surface.cli.demands).toEqual(expect.arrayContaining(demands));
  });

  it.each<{ name: string; default?: string; others: string[] }>(surface.settings)(
    'the setting $name has its default, and takes its other values',
    ({ name, default: usual = '', others }) => {
      expect(settingsOf({ [name]: usual })).toEqual(settingsOf({}));
      for (const value of others) expect(settingsOf({ [name]: value }), value).not.toEqual(settingsOf({}));
    },
  );
});
