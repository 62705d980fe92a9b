import { Refusal } from '../../settings/setting.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import { amountInWords, amountsAgree, nudgeAmount, readAmount } from '../amount.ts';
import { blanksOf, type Diagram } from '../diagram.ts';
import type { Rules } from '../question.ts';

export const BETWEEN_BLANKS = ';';

/** For each blank, whether the answer has it right. */
export function rightBlanks(diagram: Diagram, answer: string): boolean[] {
  const values = answer.split(BETWEEN_BLANKS);
  return blanksOf(diagram).map(({ slot }, index) => amountsAgree(slot, values[index], slot.key));
}

export const blanks: Rules<'blanks'> = {
  read({ diagram }, text, source) {
    const typed = text.split(BETWEEN_BLANKS);
    const values: string[] = [];
    for (const [index, { slot, name }] of blanksOf(diagram).entries()) {
      const value = readAmount(slot, typed[index] ?? '', source);
      if (value instanceof Refusal)
        return new Refusal(
          paragraph(i18n._('Look at the box for “{name}”.', { name }), value.reason),
        );
      values.push(value);
    }
    return values.join(BETWEEN_BLANKS);
  },
  inWords({ diagram }, answer) {
    const values = answer.split(BETWEEN_BLANKS);
    return blanksOf(diagram)
      .map(({ slot }, index) => amountInWords(slot, values[index]))
      .join(' · ');
  },
  locks: true,
  agrees({ diagram }, answer, key) {
    const values = answer.split(BETWEEN_BLANKS);
    const keys = key.split(BETWEEN_BLANKS);
    return blanksOf(diagram).every(({ slot }, at) => amountsAgree(slot, values[at], keys[at]));
  },
  nudge({ diagram }, answer) {
    const values = answer.split(BETWEEN_BLANKS);
    const right = rightBlanks(diagram, answer);
    const first = right.indexOf(false);
    const { slot, name } = blanksOf(diagram)[first];
    const known = slot.mistakes?.find((each) => amountsAgree(slot, values[first], each.answer));
    return paragraph(
      i18n._('Right so far: {part} of {whole}.', {
        part: right.filter(Boolean).length,
        whole: right.length,
      }),
      i18n._('Look at the box for “{name}”.', { name }),
      known?.reply ?? nudgeAmount(values[first], slot.key),
    );
  },
  cell: (_, answer) => answer.split(BETWEEN_BLANKS).join(' | '),
  spread: () => ({ as: 'list' }),
};
