// Why a list of values, written as in `0-3/7/stood`, is refused.

import { valuesInWords } from '../rules/custom-bet.ts';
import { i18n } from '../text/i18n.ts';
import { valuesIn } from '../text/lists.ts';
import { quote } from '../text/quote.ts';
import { Refusal } from './setting.ts';

/** `owner` is what the values were for. */
export function strangeValue(owner: string, all: readonly string[], text: string): Refusal {
  const words = { owner, values: valuesInWords(all), text: quote(text) };
  return new Refusal(i18n._('{owner} takes {values}, and {text} is not among them', words));
}

/** The chosen values, in the order of `all`. */
export function parseValueList(
  text: string,
  all: readonly string[],
  owner: string,
): string[] | Refusal {
  const chosen = valuesIn(text);
  const stranger = chosen.find((value) => !all.includes(value));
  if (stranger !== undefined) return strangeValue(owner, all, stranger);
  return all.filter((value) => chosen.includes(value));
}

/** An item that has no name is most likely a value that followed a comma. */
export function strayValue(item: string): Refusal {
  const text = quote(item);
  return new Refusal(
    i18n._('{text} stands alone; put slashes between values, as in 6/7', { text }),
  );
}

export function givenTwice(name: string): Refusal {
  return new Refusal(i18n._('{name} is given twice', { name }));
}
