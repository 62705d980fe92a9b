import type { CountingJobs } from '../../../src/counting/jobs.ts';
import { type Breakdown, breakdownOf } from '../../../src/odds/breakdown.ts';
import { edgesByDecks, type RemovalEffect, removalEffects } from '../../../src/odds/what-if.ts';
import { tableWorth, type TableWorth } from '../../../src/odds/worth.ts';
import { type Bet, catalogueBet, EXTRA_IDS, USUAL_PAY } from '../../../src/rules/bets.ts';
import type { Game } from '../../../src/rules/game.ts';
import type { PathJobs } from '../../../src/samples/paths.ts';
import { betSettings, betsOf, findBet, USUAL_BETS } from '../../../src/settings/bets.ts';
import { type Problem, pick, readSettings } from '../../../src/settings/schema.ts';
import { shoeSettings, type ShoeValues } from '../../../src/settings/shoe.ts';
import {
  changesInWords,
  oddsGameInWords,
  NO_VARIANT,
  variantGame,
  variantSettings,
} from '../../../src/settings/variant.ts';
import { oddsReport } from '../../../src/simulation/reports.ts';
import { type Quantity, type Theory, theoryOf } from '../../../src/simulation/theory.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import { only, without } from '../../kit/recipe.ts';
import { Remembered } from '../../kit/remembered.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { BetsModel } from './bets-model.ts';
import { CountingModel } from './counting-model.ts';
import { BETTING_TABS, type OddsValues, oddsViewSchema, type Tab } from './settings.ts';
import { TreeModel } from './tree-model.ts';

/** Bets that were added or designed are work that should not be lost, so Reset leaves them. */
const USUAL = {
  decks: shoeSettings.decks.initial(),
  remove: NO_VARIANT.remove,
  drawing: NO_VARIANT.drawing,
  ...USUAL_PAY,
  pays: NO_VARIANT.pays,
};

/** What the odds of the next coup depend on. */
const ODDS_SETTINGS = { decks: shoeSettings.decks, ...variantSettings, ...betSettings };

/** All that follows from the settings. It is a new object only when the game or a bet changes. */
export interface Odds extends Theory {
  game: Game;
  /** The bets on the table, in the order of `edges`. */
  bets: Bet[];
  /** The same bets in the usual game: full decks, standard rules and usual payouts. */
  usual: Theory;
}

/** The exact odds of a game that the reader changes. */
export class OddsModel extends Model<OddsValues> {
  readonly workers: Workers<CountingJobs & PathJobs>;
  readonly bets = new BetsModel(this);
  readonly tree = new TreeModel(this);
  readonly counting = new CountingModel(this);
  /** Why the latest move of a slider was refused. */
  refusal?: Problem;
  private replacing = false;
  private readonly kept = {
    odds: new Remembered<Odds>(),
    usual: new Remembered<Theory>(),
    worth: new Remembered<TableWorth>(),
    byDecks: new Remembered<ReturnType<typeof edgesByDecks>>(),
  };

  constructor(host: Host, Worker: WorkerEntry) {
    super(host, 'odds', oddsViewSchema);
    this.workers = this.startWorkers(Worker);
  }

  get withBets(): boolean {
    return this.session.offers('bets');
  }

  offers(tab: Tab): boolean {
    return this.withBets || !BETTING_TABS.includes(tab);
  }

  /** The settings in force, with shoes dealt as the counter's are. */
  get dealt(): OddsValues & ShoeValues {
    return { ...this.values, ...(this.withBets ? {} : USUAL_BETS), deal: 'cut' };
  }

  get theory(): Odds | undefined {
    return this.session.reveal(this.odds);
  }

  /** The bet that is looked at. Banker stands in for a bet of one's own that is not there. */
  get chosenBet(): Bet {
    return findBet(this.values, this.values.bet) ?? catalogueBet('banker', this.values);
  }

  /** What the first tab lists: every edge or, in a class without bets, every share. */
  listed({ edges, shares }: Theory): readonly Quantity[] {
    return this.withBets ? edges : shares;
  }

  /** The place of the chosen bet or outcome among those. */
  get chosen(): number {
    const ids = this.listed(this.odds).map(({ id }) => id);
    return ids.indexOf(ids.includes(this.values.bet) ? this.values.bet : 'banker');
  }

  /** What is listed, in every full shoe. Taking cards out leaves it as it is. */
  get byDecks(): ReturnType<typeof edgesByDecks> {
    const { odds, withBets } = this;
    const key = [odds.game.drawing, odds.bets.map(({ lines }) => lines), withBets];
    return this.kept.byDecks.get(key, () => edgesByDecks(odds.game.drawing, this.measures));
  }

  get removalEffects(): RemovalEffect[] {
    return removalEffects(this.odds.game, this.measures);
  }

  get breakdown(): Breakdown {
    return breakdownOf(this.chosenBet, this.odds.counts);
  }

  get worth(): TableWorth {
    const { game } = this.odds;
    return this.kept.worth.get(game, () => tableWorth(game));
  }

  /** Such as "6 decks, 1 card removed (K)". */
  get gameInWords(): string {
    return oddsGameInWords(this.dealt);
  }

  get isUsual(): boolean {
    return this.values.decks === USUAL.decks && changesInWords(this.dealt).length === 0;
  }

  get report(): object {
    const { dealt, odds } = this;
    const { bets, settings, ...shares } = oddsReport(dealt, odds);
    if (this.withBets) return { settings, ...shares, bets };
    return { settings: { ...settings, commission: undefined, tiePays: undefined }, ...shares };
  }

  /** The seed and the cut card matter only where shoes are dealt. */
  override get recipe(): Recipe {
    const { tab } = this.values;
    const { seed, dealt } = oddsViewSchema.settings;
    const recipe =
      tab === 'counting'
        ? { ...super.recipe, ...this.counting.recipe }
        : only(super.recipe, { ...ODDS_SETTINGS, ...(tab === 'tree' && { seed, dealt }) });
    return this.withBets ? recipe : without(recipe, betSettings);
  }

  reset(): void {
    this.replace(USUAL, i18n._('The usual game is back.'));
  }

  /** Makes changes that Undo takes back. `done` tells of them, and `alsoUndo` undoes the rest. */
  replace(changes: Partial<OddsValues>, done: string, alsoUndo?: () => void): void {
    const keys = Object.keys(changes) as (keyof OddsValues)[];
    const before = Object.fromEntries(keys.map((key) => [key, this.values[key]]));
    const show = (values: Partial<OddsValues>): void => {
      this.replacing = true;
      this.settings.wipe();
      this.attempt(values);
      this.replacing = false;
    };
    const undo = (): void => {
      alsoUndo?.();
      show(before);
    };
    show(changes);
    this.undo.did({ done, undo });
  }

  /** For a slider, which cannot hold a refused value as a field does: it springs back. */
  attempt(changes: Partial<OddsValues>): void {
    const [problem] = readSettings(oddsViewSchema, {}, { ...this.values, ...changes }).problems;
    if (!problem) this.settings.set(changes);
    this.refusal = problem;
    this.host.requestUpdate();
  }

  protected override opened(): void {
    this.refusal = undefined;
    this.undo.forget();
    if (this.values.shoe > 1) this.counting.shoeFold.show();
  }

  protected override changed(previous: OddsValues): void {
    this.refusal = undefined;
    // Undo would now take this later change back too, without saying so.
    const [before, now] = [previous, this.values].map((each) =>
      JSON.stringify(pick(ODDS_SETTINGS, each)),
    );
    if (before !== now && !this.replacing) this.undo.forget();
    // Refused text on a tab that is closed could be neither seen nor mended.
    if (previous.tab !== this.values.tab) this.settings.wipe();
  }

  protected override update(): void {
    if (!this.offers(this.values.tab)) this.settings.wipe({ ...this.values, tab: 'shoe' });
    this.tree.update(this.values.tab === 'tree' ? this.theory?.game : undefined);
    this.counting.update(this.values.tab === 'counting' && this.theory !== undefined);
  }

  private get measures(): Quantity['measure'][] {
    return this.listed(this.odds).map(({ measure }) => measure);
  }

  private get odds(): Odds {
    const { dealt } = this;
    // A bet of the catalogue that a link chooses is on the table, added or not.
    const added = EXTRA_IDS.filter(
      (id) => id === dealt.bet || dealt.bets.includes(id) || dealt.pays[id],
    );
    const values = { ...dealt, bets: added };
    const game = variantGame(dealt);
    const usual = { ...values, ...USUAL };
    const keyOf = (each: typeof values): unknown => pick(ODDS_SETTINGS, each);
    return this.kept.odds.get([game, keyOf(values)], () => {
      const bets = betsOf(values);
      return {
        ...theoryOf(game, bets),
        game,
        bets,
        usual: this.kept.usual.get(keyOf(usual), () => theoryOf(variantGame(usual), betsOf(usual))),
      };
    });
  }
}
