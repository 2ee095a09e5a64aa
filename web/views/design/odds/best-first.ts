import { colourOf } from '../../../ui/chances';
import { type Tone, TONES } from '../../../ui/tone';

const rankOf = (band?: { tone: Tone }): number => TONES.indexOf(band?.tone ?? 'mixed');

/** Bands from the best to the worst, each with its colour. A pack may list them from either end. */
export function bestFirst<Band extends { tone: Tone }>(
  bands: readonly Band[],
): (Band & { colour: string })[] {
  const fromTheBest = rankOf(bands[0]) > rankOf(bands.at(-1)) ? bands.toReversed() : bands;
  return TONES.flatMap((tone) =>
    fromTheBest
      .filter((band) => band.tone === tone)
      .map((band, shade) => ({ ...band, colour: colourOf(tone, shade) })),
  );
}
