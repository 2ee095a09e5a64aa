export const TONES = ['good', 'mixed', 'bad'] as const;

/** What a band means for whoever rolls. */
export type Tone = (typeof TONES)[number];

const CLASSES = { good: 'good', mixed: 'warn', bad: 'bad' };

/** The class that gives a band its colour. */
export const toneClass = (tone: Tone | undefined): string => (tone ? CLASSES[tone] : 'cool');
