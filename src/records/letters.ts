// A record holds each result as one letter.

import type { Outcome } from '../rules/coup.ts';

export const ALL_LETTERS = ['B', 'P', 'T'] as const;
export type Letter = (typeof ALL_LETTERS)[number];
export const LETTERS: Record<Outcome, Letter> = { banker: 'B', player: 'P', tie: 'T' };
export const OUTCOME_OF: Record<string, Outcome> = { B: 'banker', P: 'player', T: 'tie' };

export const SIDES = ['player', 'banker'] as const;
export type Side = (typeof SIDES)[number];
