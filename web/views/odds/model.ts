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
import { only } from '../../kit/recipe.ts';
import { Remembered } from '../../kit/remembered.ts';
import { Tabs } from '../../kit/tab-table.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { BetsModel } from './bets-model.ts';
import { CountingModel } from './counting-model.ts';
import { type OddsValues, oddsViewSchema } from './settings.ts';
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

const TREE_SETTINGS = {
  ...ODDS_SETTINGS,
  seed: oddsViewSchema.settings.seed,
  dealt: oddsViewSchema.settings.dealt,
};

/** The seed and the cut card matter only where shoes are dealt. */
function ofOdds(all: Recipe): Recipe {
  return only(all, ODDS_SETTINGS);
}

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
  readonly bets: BetsModel = new BetsModel(this);
  readonly tree: TreeModel = new TreeModel(this);
  readonly counting: CountingModel = new CountingModel(this);
  override readonly tabs = new Tabs(this.settings, 'tab', {
    shoe: { recipe: ofOdds },
    edge: { offered: () => this.withBets, recipe: ofOdds },
    tree: { model: this.tree, recipe: (all) => only(all, TREE_SETTINGS) },
    drawing: { recipe: ofOdds },
    bets: { offered: () => this.withBets, model: this.bets, recipe: ofOdds },
    counting: {
      offered: () => this.withBets,
      model: this.counting,
      recipe: (all) => ({ ...all, ...this.counting.recipe }),
    },
  });
  /** Why the latest move of a slider was refused. */
  refusal?: Problem;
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

  /** It also takes back whatever was typed and refused. */
  reset(): void {
    this.settings.wipe();
    this.replaceSettings(USUAL, i18n._('The usual game is back.'));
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
  }

  protected override changed(): void {
    this.refusal = undefined;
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
