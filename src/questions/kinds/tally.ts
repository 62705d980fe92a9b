import { OUTCOME_NAMES, OUTCOMES } from '../../rules/coup.ts';
import { Refusal } from '../../settings/setting.ts';
import { i18n } from '../../text/i18n.ts';
import { count } from '../../text/numbers.ts';
import type { Rules } from '../question.ts';

const THREE_COUNTS = /^\d{1,15},\d{1,15},\d{1,15}$/;

export const tally: Rules<'tally'> = {
  read: (_, text) =>
    THREE_COUNTS.test(text)
      ? text
      : new Refusal(i18n._('Type three counts, with commas between them.')),
  inWords: (_, answer) =>
    answer
      .split(',')
      .map((each, index) => `${OUTCOME_NAMES[OUTCOMES[index]]} ${count(Number(each))}`)
      .join(' · '),
  locks: true,
  // The three counts are written in binary at one width, behind a 1 that shows the width.
  code: {
    pack(_, answer) {
      if (!THREE_COUNTS.test(answer)) return undefined;
      const counts = answer.split(',').map((each) => Number(each).toString(2));
      const width = Math.max(...counts.map(({ length }) => length));
      return BigInt(`0b1${counts.map((each) => each.padStart(width, '0')).join('')}`);
    },
    unpack(_, packed) {
      const bits = packed.toString(2).slice(1);
      const width = bits.length / OUTCOMES.length;
      if (width < 1 || !Number.isInteger(width)) return undefined;
      return OUTCOMES.map((_, at) => parseInt(bits.slice(at * width, (at + 1) * width), 2)).join();
    },
  },
  cell: (_, answer) => answer,
  spread: () => ({ as: 'list' }),
};
