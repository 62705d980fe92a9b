// The school's own form, as a pre-filled link. One of its answers marks where a hand-in goes.

import { Refusal, type Setting } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';

/** The same in every language, so that a link does not depend on its maker's. */
export const FORM_MARK = 'baccarat';
const MARKED = /([?&#][^=&#]+=)(?:\+|%20)*baccarat(?:\+|%20)*(?=[&#]|$)/i;
const LONGEST_FORM = 800;

function urlOf(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

export const formSetting: Setting<string> = {
  name: 'form',
  label: i18n._('The form’s pre-filled link'),
  help: i18n._('Each student’s work takes the place of the answer “baccarat”.'),
  accepts: i18n._('an https link in which one answer is the word “baccarat”'),
  placeholder: 'LINK',
  quiet: true,
  initial: () => '',
  parse: (text) => {
    if (text.trim() === '') return '';
    const url = urlOf(text.trim());
    // A name before an @ could pass for the host.
    if (url?.protocol !== 'https:' || url.username || url.password || !MARKED.test(url.href))
      return new Refusal();
    if (url.href.length <= LONGEST_FORM) return url.href;
    return new Refusal(i18n._('it may have at most {n} characters', { n: LONGEST_FORM }));
  },
  format: String,
};

export function formWith(form: string, answer: string): string {
  return form.replace(MARKED, (_, name: string) => name + encodeURIComponent(answer));
}
