// What is wrong with a row, in words.

import { OUTCOME_NAMES, outcomeOf } from '../rules/coup.ts';
import { STOOD } from '../rules/drawing.ts';
import { i18n } from '../text/i18n.ts';
import { withStopsBetween } from '../text/punctuation.ts';
import type { Fault, Problem } from './recording.ts';
import { listOf, quoted } from './phrases.ts';

function drawText({ side, drew, total, third }: Extract<Fault, { code: 'wrong-draw' }>): string {
  const values = { total, third, did: drew ? 'drew' : 'stood' };
  if (side === 'player') {
    return i18n._(
      '{did, select, drew {Player drew on {total}; the rules say stand} other {Player stood on {total}; the rules say draw}}',
      values,
    );
  }
  if (third === STOOD) {
    return i18n._(
      '{did, select, drew {Banker drew on {total} after Player stood; the rules say stand} other {Banker stood on {total} after Player stood; the rules say draw}}',
      values,
    );
  }
  return drew
    ? i18n._(
        'Banker drew on {total} against {third, plural, =0 {a ten or court card} =1 {an ace} =8 {an 8} other {a #}}; the rules say stand',
        values,
      )
    : i18n._(
        'Banker stood on {total} against {third, plural, =0 {a ten or court card} =1 {an ace} =8 {an 8} other {a #}}; the rules say draw',
        values,
      );
}

export function faultText(fault: Fault): string {
  const hand = 'side' in fault && fault.side ? OUTCOME_NAMES[fault.side] : '';
  const text = 'text' in fault ? quoted(fault.text) : '';
  switch (fault.code) {
    case 'said':
      return fault.text;
    case 'no-result':
      return i18n._('The row has no result');
    case 'several-marks':
      return i18n._('Several results are marked');
    case 'open-quote':
      return i18n._('A quotation mark in this row is not closed, so check how it was read');
    case 'cards-left':
      return i18n._('The last cards do not make a whole coup');
    case 'strays':
    case 'not-result': {
      const [words, n] =
        fault.code === 'strays'
          ? [listOf(fault.words.map(quoted), fault.total), fault.total]
          : [text, 1];
      return i18n._('{n, plural, one {{words} is} other {{words} are}} not Banker, Player or Tie', {
        n,
        words,
      });
    }
    case 'more-than-result':
      return i18n._('{text} holds more than a result', { text });
    case 'bad-total':
      return i18n._('{text} is not a total from 0 to 9', { text });
    case 'bad-shoe':
      return i18n._('{text} is not the number of a shoe', { text });
    case 'bad-cards':
      return hand
        ? i18n._('{hand}’s cards cannot be read from {text}', { hand, text })
        : i18n._('{text} is not a card', { text });
    case 'off-the-road':
      return i18n._('The mark in column {n} of the road belongs to no streak', { n: fault.column });
    case 'either-streak':
      return i18n._(
        'The mark in column {n} of the road could end either of two streaks; it is counted in the first',
        { n: fault.column },
      );
    case 'card-count':
      return i18n._(
        '{hand} has {n, plural, one {# card} other {# cards}}; the rules give a hand two or three',
        { hand, n: fault.cards },
      );
    case 'after-natural': {
      const values = { hand, other: OUTCOME_NAMES[fault.natural], total: fault.total };
      return fault.natural === fault.side
        ? i18n._(
            '{hand} drew on a natural {total}; the rules say that nobody draws after a natural',
            values,
          )
        : i18n._(
            '{hand} drew against {other}’s natural {total}; the rules say that nobody draws after a natural',
            values,
          );
    }
    case 'wrong-draw':
      return drawText(fault);
    case 'wrong-total':
      return i18n._('{hand}’s total is recorded as {written}, but the cards make {made}', {
        hand,
        written: fault.written,
        made: fault.made,
      });
    case 'wrong-call': {
      const { winner, player, banker, from } = fault;
      return i18n._(
        'Recorded as {winner, select, B {a Banker win} P {a Player win} other {a tie}}, but the {from, select, cards {cards} other {totals}} give Player {player} and Banker {banker}, which is {due, select, banker {a Banker win} player {a Player win} other {a tie}}',
        { winner, player, banker, from, due: outcomeOf(player, banker) },
      );
    }
  }
}

export function problemText({ faults }: Problem): string {
  return withStopsBetween(faults.map(faultText));
}
