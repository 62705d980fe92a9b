import type { ReactiveControllerHost } from 'lit';
import { type Bet, USUAL_PAY } from '../../../src/rules/bets.ts';
import { fullDecks } from '../../../src/rules/composition.ts';
import { PUNTO_BANCO } from '../../../src/rules/drawing.ts';
import type { Game } from '../../../src/rules/game.ts';
import { readSettings } from '../../../src/settings/schema.ts';
import { shoeSettings, type ShoeValues } from '../../../src/settings/shoe.ts';
import {
  changesInWords,
  NO_VARIANT,
  variantBets,
  variantGame,
} from '../../../src/settings/variant.ts';
import { type Theory, theoryOf } from '../../../src/simulation/theory.ts';
import { counted } from '../../../src/text/numbers.ts';
import { LinkedSettings } from '../../shared/linked-settings.ts';
import { explorerSchema, type ExplorerValues } from './settings.ts';

const USUAL_DECKS = 8;
const USUAL_GAME = {
  composition: fullDecks(USUAL_DECKS),
  drawing: PUNTO_BANCO,
  deal: 'cut',
} as const;
const USUAL_VALUES = {
  decks: USUAL_DECKS,
  ...USUAL_PAY,
  remove: NO_VARIANT.remove,
  drawing: PUNTO_BANCO,
};

/** A slider has come to rest once it has not moved for this long. */
const MS_TO_REST = 200;

/** All that follows from the settings. It is a new object only when the game or a bet changes. */
export interface Odds {
  game: Game;
  bets: Bet[];
  theory: Theory;
  /** The same bets in the usual game: eight full decks, standard rules and usual payouts. */
  usual: Theory;
  /** The game in words. */
  words: string;
}

export function wordsFor(values: ExplorerValues): string {
  const { decks } = values;
  return [
    decks === 'infinite' ? 'An infinite shoe' : counted(decks, 'deck'),
    ...changesInWords(values),
  ].join(', ');
}

/** The odds view's state, and what its controls do. */
export class Explorer {
  readonly settings: LinkedSettings<ExplorerValues>;
  /** Why the latest move of a slider was refused. */
  refusal?: string;
  private latest?: { key: string; odds: Odds };
  private usual?: { key: string; theory: Theory };
  /** While a slider moves: the odds that it set out from, and the timer that waits for its rest. */
  private slide?: { from: Odds; timer: ReturnType<typeof setTimeout> };

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    const forget = (): void => {
      this.refusal = undefined;
      this.rest();
    };
    this.settings = new LinkedSettings(host, 'odds', explorerSchema, {
      opened: forget,
      changed: forget,
    });
  }

  get values(): ExplorerValues {
    return this.settings.values;
  }

  /** The settings as the counter's shoes are dealt. */
  get dealt(): ExplorerValues & ShoeValues {
    return { ...this.values, deal: shoeSettings.deal.initial() };
  }

  get odds(): Odds {
    const { values } = this;
    const { decks, remove, drawing, customBet, betName, commission, tiePays, burn, cut, oneMore } =
      values;
    const key = JSON.stringify([
      decks,
      remove,
      drawing,
      customBet,
      betName,
      commission,
      tiePays,
      burn,
      cut,
      oneMore,
    ]);
    if (this.latest?.key === key) return this.latest.odds;
    const [game, bets] = [variantGame(this.dealt), variantBets(values)];
    const usual = this.usualTheory();
    const odds = { game, bets, theory: theoryOf(game, bets), usual, words: wordsFor(values) };
    this.latest = { key, odds };
    return odds;
  }

  private usualTheory(): Theory {
    const { values } = this;
    const key = JSON.stringify([values.customBet, values.betName]);
    if (this.usual?.key !== key) {
      this.usual = { key, theory: theoryOf(USUAL_GAME, variantBets({ ...values, ...USUAL_PAY })) };
    }
    return this.usual.theory;
  }

  get sliding(): boolean {
    return this.slide !== undefined;
  }

  /** For the costly parts far down the page, which catch up when a slider comes to rest. */
  get restingOdds(): Odds {
    return this.slide?.from ?? this.odds;
  }

  /** A bet's place among the bets. Banker stands in for a custom bet that is not there. */
  placeOf(id: string): number {
    const place = this.odds.bets.findIndex((bet) => bet.id === id);
    return place < 0 ? this.placeOf('banker') : place;
  }

  /** The place of the bet that is being looked at. */
  get chosen(): number {
    return this.placeOf(this.values.bet);
  }

  get isUsual(): boolean {
    return wordsFor({ ...this.values, ...USUAL_VALUES }) === this.odds.words;
  }

  /** A bet of the reader's own is work that should not be lost, so it stays. */
  reset(): void {
    this.settings.set(USUAL_VALUES);
  }

  /** For a slider, which cannot hold a refused value as a field does: it springs back. */
  attempt(changes: Partial<ExplorerValues>): void {
    const [problem] = readSettings(explorerSchema, {}, { ...this.values, ...changes }).problems;
    if (!problem) return this.slideTo(changes);
    this.refusal = `Nothing was changed: ${problem.message(({ label }) => `“${label}”`)}`;
    this.host.requestUpdate();
  }

  private slideTo(changes: Partial<ExplorerValues>): void {
    const from = this.restingOdds;
    this.settings.set(changes);
    const rest = (): void => {
      this.rest();
      this.host.requestUpdate();
    };
    this.slide = { from, timer: setTimeout(rest, MS_TO_REST) };
  }

  private rest(): void {
    clearTimeout(this.slide?.timer);
    this.slide = undefined;
  }
}
