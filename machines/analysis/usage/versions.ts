import { counted, listed } from '../../core/words.js';
import type { Move } from '../../games/moves/pack/compile.js';
import type { Counts } from './counts.js';
import type { Usage } from './usage.js';

export function versionOf({ pack, alteredBy }: Move): string {
  const [own, ...others] = [pack, ...alteredBy].map(({ id, version }) => `${id} version ${version}`);
  return `${own ?? ''}${others.length > 0 ? ` as altered by ${listed(others)}` : ''}`;
}

/** Which versions of a move were played, with a warning unless all were the one that is shown. */
export function versionsOf(move: Move | undefined, counts: Counts): Pick<Usage, 'versions' | 'warning'> {
  const shown = move && versionOf(move);
  const versions = [...counts.versions].map(([version, plays]) => ({
    version,
    plays,
    shown: version === shown,
  }));
  if (versions.every((played) => played.shown)) return { versions };
  const parts = versions.map(({ version, plays }) => `${counted(plays, 'play')} of ${version}`);
  return {
    versions,
    warning: `This counts ${listed(parts)}. The steps and options are those of ${shown ?? ''}.`,
  };
}
