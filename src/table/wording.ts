// The caller's events, the seats and the drawing rules, in words.

import { type Card, cardInWords } from '../rules/cards.ts';
import { isNatural, OUTCOME_NAMES, totalOf } from '../rules/coup.ts';
import { type DrawingTable, PUNTO_BANCO, STOOD } from '../rules/drawing.ts';
import {
  type DrawingCell,
  naturalInWords,
  resultInWords,
  type Ruling,
  sumInWords,
} from '../rules/explain.ts';
import { eitherOf } from '../settings/kinds.ts';
import { systemName } from '../systems/names.ts';
import { i18n } from '../text/i18n.ts';
import { exactPercent, figure } from '../text/numbers.ts';
import { gainText, pointsText } from '../text/points.ts';
import { clauses, paragraph } from '../text/punctuation.ts';
import type { Call, Handler, HandSide } from './calls.ts';
import { betNamed, type TableValues } from './settings.ts';
import { type Occupant, stakeList, type Stakes } from './state.ts';

type CallOf<Kind> = Call & { kind: Kind };

export function occupantName({ system }: Occupant): string {
  return system ? systemName(system) : i18n._('You');
}

/** As a label, or as the subject that starts a sentence. */
export function handlerName(handler: Handler): string {
  if (typeof handler === 'number') return i18n._('Seat {seat}', { seat: handler });
  return handler === 'caller' ? i18n._('The caller') : i18n._('The dealer');
}

/** "50 on Banker, 100 on Tie", or "no bet". */
export function stakesInWords(values: TableValues, stakes: Stakes): string {
  const each = stakeList(stakes).map(([id, stake]) =>
    i18n._('{stake} on {bet}', { stake: pointsText(stake), bet: betNamed(values, id).name }),
  );
  return clauses(each) || i18n._('no bet');
}

/** The places where a row of the drawing table says `draws`: "8", "6 or 7", "0 to 5". */
function placesIn(row: readonly boolean[], draws: boolean): string {
  const places = row.flatMap((cell, place) => (cell === draws ? [place] : []));
  const first = places[0];
  const last = places[places.length - 1];
  const unbroken = places.length > 2 && last - first === places.length - 1;
  return unbroken ? i18n._('{first} to {last}', { first, last }) : eitherOf(places.map(String));
}

/** The rule behind a cell, read from the drawing table. */
function ruleFor(drawing: DrawingTable, cell: DrawingCell): string {
  const { total } = cell;
  let row = drawing.player;
  if (cell.hand === 'banker') {
    row =
      cell.third === STOOD
        ? drawing.banker.map((each) => each[STOOD])
        : drawing.banker[total].slice(0, STOOD);
  }
  const named = { total, draws: placesIn(row, true), stands: placesIn(row, false) };
  if (cell.hand === 'player')
    return i18n._('The rule: Player draws on {draws} and stands on {stands}.', named);
  if (cell.third === STOOD) {
    return i18n._(
      'The rule: when Player has stood, Banker draws on {draws} and stands on {stands}.',
      named,
    );
  }
  switch (row.filter(Boolean).length) {
    case 0:
      return i18n._('The rule: on {total}, Banker always stands.', named);
    case row.length:
      return i18n._('The rule: on {total}, Banker always draws.', named);
    case row.length - 1:
      return i18n._('The rule: on {total}, Banker draws against any card but {stands}.', named);
    default:
      return i18n._('The rule: on {total}, Banker draws only against {draws}.', named);
  }
}

/** What happened, and why. */
export function reasonFor(drawing: DrawingTable, { sentence, cell }: Ruling): string {
  return cell ? paragraph(sentence, ruleFor(drawing, cell)) : sentence;
}

function totalInWords(side: HandSide, cards: readonly Card[]): string {
  const named = { hand: OUTCOME_NAMES[side], total: totalOf(cards) };
  if (!isNatural(named.total)) return i18n._('{hand} has {total}.', named);
  return named.total === 9
    ? i18n._('{hand} has 9, le grand natural.', named)
    : i18n._('{hand} has 8, le petit natural.', named);
}

function turnedInWords({ by, side, cards }: CallOf<'turned'>): string[] {
  const named = {
    who: handlerName(by),
    hand: OUTCOME_NAMES[side],
    card: cardInWords(cards[cards.length - 1]),
  };
  if (cards.length === 1) return [i18n._('{who} turns {hand}’s first card: the {card}.', named)];
  const turned = i18n._('{who} turns {hand}’s second card: the {card}.', named);
  return [turned, sumInWords(cards), totalInWords(side, cards)];
}

function movedInWords({ side, cards, cell }: CallOf<'moved'>): string[] {
  const named = { hand: OUTCOME_NAMES[side], total: totalOf(cards) };
  const move =
    cards.length > 2
      ? i18n._('{hand} draws the {card} and has {total}.', {
          ...named,
          card: cardInWords(cards[2]),
        })
      : i18n._('{hand} stands on {total}.', named);
  return cell ? [move, ruleFor(PUNTO_BANCO, cell)] : [move];
}

function settledInWords(call: CallOf<'settled'>, values: TableValues): string {
  const { seat, paid, commission } = call;
  const named = {
    seat,
    bet: betNamed(values, call.bet).name,
    stake: pointsText(call.stake),
    paid: pointsText(paid),
    odds: figure(paid / call.stake),
  };
  if (paid < 0) return i18n._('Seat {seat} loses its {stake} on {bet}.', named);
  if (paid === 0)
    return i18n._(
      'Seat {seat} neither wins nor loses on {bet}: its {stake} stays on the table.',
      named,
    );
  if (commission === 0)
    return i18n._('Seat {seat} wins {paid} on {bet}: {stake} at {odds} to 1.', named);
  return i18n._(
    'Seat {seat} wins {paid} on {bet}, and owes {rate} of that, {commission}, as commission. It gains {net}.',
    {
      ...named,
      rate: exactPercent(values.commission),
      commission: pointsText(commission),
      net: pointsText(paid - commission),
    },
  );
}

function sentencesOf(call: Call, values: TableValues): string | string[] {
  const seat = 'seat' in call ? call.seat : 0;
  const amount = 'amount' in call ? pointsText(call.amount) : '';
  switch (call.kind) {
    case 'sentence':
      return call.text;
    case 'place-bets':
      return i18n._('Place your bets, or just watch.');
    case 'shuffled':
      return i18n._('Shoe {shoe} is shuffled.', { shoe: call.shoe });
    case 'burned':
      return i18n._(
        'The top card is the {card}, so {n, plural, one {# more card is} other {# more cards are}} burned: put aside unseen.',
        { card: cardInWords(call.card), n: call.more },
      );
    case 'cut-card':
      return call.oneMore
        ? i18n._('The cut card shows: one more coup follows this one.')
        : i18n._('The cut card shows: this is the last coup.');
    case 'shoe-over':
      return call.amount > 0
        ? i18n._('Shoe {shoe} is over. Commission is collected: {amount} points.', {
            shoe: call.shoe,
            amount,
          })
        : i18n._('Shoe {shoe} is over. No commission is owed.', { shoe: call.shoe });
    case 'shoe-passed':
      return call.own
        ? i18n._('The shoe goes to seat {seat}, which may now bet only on Banker.', { seat })
        : i18n._('The shoe goes to seat {seat}.', { seat });
    case 'shoe-declined':
      return i18n._('Nobody takes the shoe, so the caller deals.');
    case 'rest-dealt':
      return i18n._(
        '{n, plural, one {# coup is} other {# coups are}} dealt, and the last is on the table.',
        { n: call.coups },
      );
    case 'first-card':
      return [
        i18n._('No more bets. {who} deals a card for Player, face down.', {
          who: handlerName(call.by),
        }),
        ...(typeof call.to === 'number'
          ? [
              i18n._('It goes to seat {seat}, which has the largest stake on Player.', {
                seat: call.to,
              }),
            ]
          : []),
      ];
    case 'face-down':
      if (call.card === 2) return i18n._('A card for Banker, face down beside the shoe.');
      return call.card === 3
        ? i18n._('A second card for Player. Nobody looks until both hands are dealt.')
        : i18n._('A second card for Banker. Player’s hand is turned over first.');
    case 'turned':
      return turnedInWords(call);
    case 'total':
      return totalInWords(call.side, call.cards);
    case 'natural':
      return naturalInWords(totalOf(call.coup.player), totalOf(call.coup.banker));
    case 'no-draws':
      return i18n._('Nobody draws.');
    case 'moved':
      return movedInWords(call);
    case 'result':
      return resultInWords(call.coup);
    case 'sat':
      return i18n._('Seat {seat} is taken, and buys {amount} points.', { seat, amount });
    case 'bought':
      return i18n._('Seat {seat} buys {amount} points.', { seat, amount });
    case 'ran-out':
      return i18n._('Seat {seat} ran out, and buys {amount} points.', { seat, amount });
    case 'collected':
      return i18n._('Seat {seat} pays the {amount} that it owes in commission.', { seat, amount });
    case 'left':
      return i18n._('Seat {seat} leaves with {amount} points.', { seat, amount });
    case 'repeated':
      return i18n._(
        'Seat {seat} repeated its bets, and staked {amount} in all. Its result is {net}.',
        { seat, amount, net: gainText(call.net) },
      );
    case 'sat-out':
      return i18n._(
        'Seat {seat} could not repeat its bets in {n, plural, one {# coup} other {# coups}}.',
        { seat, n: call.coups },
      );
    case 'settled':
      return settledInWords(call, values);
  }
}

export function callInWords(call: Call, values: TableValues): string {
  return paragraph(...[sentencesOf(call, values)].flat());
}
