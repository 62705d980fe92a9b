import { type Outcome, OUTCOMES } from '../../src/rules/coup.ts';
import { i18n } from '../../src/text/i18n.ts';

/** What stands for each result on a bead or a small box, in the page's language. */
export const OUTCOME_LETTERS: Record<Outcome, string> = {
  banker: i18n._('B'),
  player: i18n._('P'),
  tie: i18n._('T'),
};

/** The key for a result: its letter without any accent, or the English one if no key has that. */
function keyFor(outcome: Outcome): string {
  const letter = /^[A-Z]/.exec(OUTCOME_LETTERS[outcome].normalize('NFD'))?.[0];
  return letter ?? outcome[0].toUpperCase();
}

export const OUTCOME_KEYS = {
  banker: keyFor('banker'),
  player: keyFor('player'),
  tie: keyFor('tie'),
};

export function outcomeOfKey({ key }: Pick<KeyboardEvent, 'key'>): Outcome | undefined {
  const pressed = key.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
  return OUTCOMES.find((outcome) => OUTCOME_KEYS[outcome] === pressed);
}

/** Typed results, with the language's own letters turned into the B, P and T of links. */
export function plainLetters(text: string): string {
  return text.normalize('NFC').replace(/(?![bpt])\p{L}/giu, (key) => {
    const outcome = OUTCOMES.find((each) => OUTCOME_LETTERS[each] === key) ?? outcomeOfKey({ key });
    return outcome?.[0].toUpperCase() ?? key;
  });
}
