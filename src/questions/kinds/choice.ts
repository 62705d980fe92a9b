import { Refusal } from '../../settings/setting.ts';
import { i18n } from '../../text/i18n.ts';
import type { Rules } from '../question.ts';

export const choice: Rules<'choice'> = {
  read: ({ options }, text) =>
    Object.hasOwn(options, text) ? text : new Refusal(i18n._('Choose one answer.')),
  inWords: ({ options }, answer) => options[answer],
  locks: true,
  agrees: (_, answer, key) => answer === key,
  code: {
    pack({ options }, answer) {
      const place = Object.keys(options).indexOf(answer);
      return place < 0 ? undefined : BigInt(place);
    },
    unpack: ({ options }, packed) => Object.keys(options)[Number(packed)],
  },
  cell: (_, answer) => answer,
  spread: ({ options }) => ({ as: 'options', options }),
};
