// A result is a coup's winner, as an index in `OUTCOMES`.

import { OUTCOMES } from '../rules/coup.ts';
import { COUP_CODES, finalOfCode, FINALS } from '../rules/finals.ts';

export const BANKER = 0;
export const PLAYER = 1;
export const TIE = 2;

export const RESULT_OF_CODE = Uint8Array.from({ length: COUP_CODES }, (_, code) =>
  OUTCOMES.indexOf(FINALS[finalOfCode(code)].winner),
);

/** A coup to stand for each result, where the cards are not known and no bet depends on them. */
export const CODE_OF_RESULT = OUTCOMES.map((_, result) => RESULT_OF_CODE.indexOf(result));
