const PRECISION = 10n ** 12n;

/** A fraction such as `5/12` as a number. Its two parts may be too large for one. */
export function shareOf(fraction: string): number {
  const [above = '0', below = '1'] = fraction.split('/');
  const scaled = (BigInt(above) * PRECISION) / BigInt(below);
  return Number(scaled === 0n && above !== '0' ? 1n : scaled) / Number(PRECISION);
}

/** Only what is impossible reads as 0%, and only what is certain as 100%. */
export function percent(share: number, decimals = 1): string {
  if (share === 0 || share === 1) return `${share * 100}%`;
  const least = 10 ** -decimals;
  if (share * 100 < least) return `<${least.toFixed(decimals)}%`;
  if (share * 100 > 100 - least) return `>${(100 - least).toFixed(decimals)}%`;
  return `${(share * 100).toFixed(decimals)}%`;
}
