import { OUTCOMES } from '../../src/rules/coup.ts';

/** The tokens that a series may take. Each has a darker `-text` twin, and the first four a class. */
export const SERIES_COLOURS = ['banker', 'player', 'tie', 'other', 'amber', 'slate'] as const;
export type SeriesColour = (typeof SERIES_COLOURS)[number];

/** Banker, Player and Tie keep their colours everywhere; every other bet shares one. */
export function colourOf(id: string): SeriesColour {
  return OUTCOMES.find((outcome) => outcome === id) ?? 'other';
}
