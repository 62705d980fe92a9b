import { Refusal } from '../../settings/setting.ts';
import { i18n } from '../../text/i18n.ts';
import type { Rules } from '../question.ts';

export const LONGEST_ANSWER = 2000;

export const text: Rules<'text'> = {
  read: (_, written) => written.trim() || new Refusal(i18n._('Write an answer.')),
  inWords: (_, answer) => answer,
  locks: false,
  cell: (_, answer) => answer,
  spread: () => ({ as: 'list' }),
};
