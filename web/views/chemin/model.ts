import type { CheminJobs } from '../../../src/chemin/jobs.ts';
import type { Matchup } from '../../../src/chemin/matchup.ts';
import type { Variant } from '../../../src/chemin/payoffs.ts';
import { playedVariant } from '../../../src/chemin/play/computer.ts';
import { type Choice, choicesIn } from '../../../src/chemin/play/worth.ts';
import {
  type PartyReading,
  readingsOf,
  type Result,
  resultsOf,
} from '../../../src/chemin/results.ts';
import {
  matchSettings,
  plansOf,
  shoeGame,
  TEXTBOOK,
  variantSettings,
} from '../../../src/chemin/settings.ts';
import type { CheminGame } from '../../../src/chemin/shoe-loop.ts';
import type { Solution } from '../../../src/chemin/solution.ts';
import { CoupRun } from '../../kit/coup-run.ts';
import type { Job } from '../../kit/job.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import { only } from '../../kit/recipe.ts';
import { Remembered } from '../../kit/remembered.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { GameModel } from './play-model.ts';
import { cheminViewSchema, type CheminViewValues } from './settings.ts';

export interface Theory {
  solution?: Solution;
  /** The solution of the game that textbooks solve. */
  textbook?: Solution;
  matchup?: Matchup;
  /** What each choice in the coup just played was worth. */
  choices(): Choice[];
}

/** A game in progress, a solution, and a match of two strategies: one for each tab. */
export class CheminModel extends Model<CheminViewValues> {
  readonly game: GameModel = new GameModel(this);
  readonly workers: Workers<CheminJobs>;
  readonly run: CoupRun<CheminViewValues> = new CoupRun(this, {
    // The commission does not decide a match's coups.
    rules: () => [plansOf(this.values), shoeGame(this.values).deal],
    game: (signal) => this.gameToDeal(signal),
  });
  /** The match's strategies and their exact odds. */
  readonly valuing = this.job<Matchup>();
  readonly solving = this.job<Solution>();
  /** A chance of drawing on 5 to try against the solution, or nothing for the equilibrium. */
  tried?: number;
  private readonly solvingTextbook = this.job<Solution>();
  /** The same objects from frame to frame, since a chart remembers the band of each. */
  private readonly results = new Remembered<Result[]>();

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'chemin', cheminViewSchema);
    this.workers = this.startWorkers(Entry);
  }

  get theory(): Theory | undefined {
    const { table, sound } = this.game;
    return this.session.reveal({
      solution: this.solving.previous,
      textbook: this.solvingTextbook.value,
      matchup: this.valuing.previous,
      choices: () => (sound ? choicesIn(table, sound) : []),
    });
  }

  /** The last match's stay in view while the next is worked out. */
  get readings(): PartyReading[] {
    const { commission } = this.values;
    const matchup = this.valuing.previous;
    if (!matchup) return [];
    const results = this.results.get([matchup, commission], () => resultsOf(matchup, commission));
    return readingsOf(results, this.run.tallies).map((each) => ({
      ...each,
      theory: this.session.reveal(each.theory),
    }));
  }

  /** Only the settings of the open tab are behind what it shows. */
  override get recipe(): Recipe {
    if (this.values.tab === 'solve') return only(super.recipe, variantSettings);
    return { ...only(super.recipe, matchSettings), coups: this.run.count };
  }

  tryHabit(chance?: number): void {
    this.tried = chance;
    this.host.requestUpdate();
  }

  protected override opened(named: ReadonlySet<string>): void {
    const { settings, game } = this;
    const { tab } = this.values;
    // A link to a simulation means the same for everybody, whatever game they have saved.
    const own = [...named, tab === 'play' ? '' : 'commission', this.session.seed ? 'seed' : ''];
    if (settings.linkProblems.length === 0 && game.table.moves > 0)
      settings.wipe(game.valuesFor(new Set(own)));
    game.followForm();
    this.run.openLink(tab === 'simulate' ? named : new Set());
  }

  protected override changed(): void {
    this.game.followForm();
    if (this.values.tab !== 'simulate') this.run.job.pause();
    this.run.follow();
  }

  protected override update(): void {
    const { tab, decks, sees, rules, workers, engine } = this.values;
    if (tab === 'simulate') {
      const plans = plansOf(this.values);
      this.valuing.need([plans, workers, engine], ({ signal }) =>
        this.workers.run('matchup', plans, signal),
      );
      this.run.link();
    } else if (tab === 'play') {
      this.solve(this.game.solving, playedVariant(this.game.table.setup.playRules));
      this.game.catchUp();
    } else {
      this.solve(this.solving, { decks, sees, rules });
      this.solve(this.solvingTextbook, TEXTBOOK);
    }
  }

  private async gameToDeal(signal: AbortSignal): Promise<CheminGame> {
    const { values } = this;
    const { strategies } = await this.workers.run('matchup', plansOf(values), signal);
    return { ...shoeGame(values), strategies };
  }

  private solve(job: Job<Solution>, variant: Variant): void {
    const { workers, engine } = this.values;
    job.need([variant, workers, engine], ({ signal }) =>
      this.workers.run('solve', variant, signal),
    );
  }
}
