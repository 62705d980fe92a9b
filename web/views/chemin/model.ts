import type { CheminJobs } from '../../../src/chemin/jobs.ts';
import type { Matchup } from '../../../src/chemin/matchup.ts';
import type { Variant } from '../../../src/chemin/payoffs.ts';
import { playedVariant } from '../../../src/chemin/play/computer.ts';
import { type Choice, choicesIn } from '../../../src/chemin/play/worth.ts';
import { matchSettings, TEXTBOOK, variantSettings } from '../../../src/chemin/settings.ts';
import type { Solution } from '../../../src/chemin/solution.ts';
import type { Job } from '../../kit/job.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { GameModel, GAME } from './play-model.ts';
import { MatchModel } from './simulate-model.ts';
import { cheminViewSchema, tabFor, type CheminViewValues } from './settings.ts';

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
  readonly game: GameModel;
  readonly match: MatchModel;
  readonly solving = this.job<Solution>();
  /** A chance of drawing on 5 to try against the solution, or nothing for the equilibrium. */
  tried?: number;
  private readonly solvingTextbook = this.job<Solution>();
  private readonly solvingGame = this.job<Solution>();
  private readonly workers: Workers<CheminJobs>;

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'chemin', cheminViewSchema);
    this.workers = this.startWorkers(Entry);
    const stored = this.store(GAME, (table) => this.game.followTab(table));
    this.game = new GameModel(host, this, stored, this.solvingGame);
    this.match = new MatchModel(this, this.workers, this.job(), this.job());
  }

  get theory(): Theory | undefined {
    const { table, sound } = this.game;
    return this.session.reveal({
      solution: this.solving.previous,
      textbook: this.solvingTextbook.value,
      matchup: this.match.matchup,
      choices: () => (sound ? choicesIn(table, sound) : []),
    });
  }

  /** Only the settings of the open tab are behind what it shows. */
  override get recipe(): Recipe {
    const solving = this.values.tab === 'solve';
    const names = Object.values(solving ? variantSettings : matchSettings).map(({ name }) => name);
    const own = Object.fromEntries(
      Object.entries(super.recipe).filter(([name]) => names.includes(name)),
    );
    return solving ? own : { ...own, coups: this.match.coups };
  }

  tryHabit(chance?: number): void {
    this.tried = chance;
    this.host.requestUpdate();
  }

  protected override opened(named: ReadonlySet<string>): void {
    const { settings, game, match } = this;
    const tab = tabFor(named) ?? this.values.tab;
    settings.wipe({ ...this.values, tab });
    // A link to a simulation means the same for everybody, whatever game they have saved.
    const own = [...named, tab === 'play' ? '' : 'commission', this.session.seed ? 'seed' : ''];
    if (settings.linkProblems.length === 0 && game.table.moves > 0)
      settings.wipe(game.valuesFor(new Set(own)));
    this.workers.configure(this.values);
    game.followForm();
    match.open(tab === 'simulate' ? named : new Set());
  }

  protected override changed(previous: CheminViewValues): void {
    this.workers.configure(this.values);
    this.game.followForm();
    this.match.follow(previous);
  }

  protected override update(): void {
    const { tab, decks, sees, rules } = this.values;
    if (tab === 'simulate') return this.match.update();
    if (tab === 'play') {
      this.solve(this.solvingGame, playedVariant(this.game.table.setup.playRules));
      return this.game.catchUp();
    }
    this.solve(this.solving, { decks, sees, rules });
    this.solve(this.solvingTextbook, TEXTBOOK);
  }

  private solve(job: Job<Solution>, variant: Variant): void {
    const { workers, engine } = this.values;
    job.need([variant, workers, engine], ({ signal }) =>
      this.workers.run('solve', variant, signal),
    );
  }
}
