import type { CheminJobs } from '../../../src/chemin/jobs.ts';
import { matchSettings, variantSettings } from '../../../src/chemin/settings.ts';
import { type Host, Model } from '../../kit/model.ts';
import { only } from '../../kit/recipe.ts';
import { Tabs } from '../../kit/tab-table.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { MatchModel } from './match-model.ts';
import { GameModel } from './play-model.ts';
import { cheminViewSchema, type CheminViewValues } from './settings.ts';
import { SolveModel } from './solve-model.ts';

/** A game in progress, a solution, and a match of two strategies: one for each tab. */
export class CheminModel extends Model<CheminViewValues> {
  readonly workers: Workers<CheminJobs>;
  readonly game: GameModel = new GameModel(this);
  readonly solver: SolveModel = new SolveModel(this);
  readonly match: MatchModel = new MatchModel(this);
  override readonly tabs = new Tabs(this.settings, 'tab', {
    play: { model: this.game },
    solve: { model: this.solver, recipe: (all) => only(all, variantSettings) },
    simulate: {
      model: this.match,
      recipe: (all) => ({ ...only(all, matchSettings), coups: this.match.run.count }),
    },
  });

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'chemin', cheminViewSchema);
    this.workers = this.startWorkers(Entry);
  }

  /** False while a teacher hides them. */
  get showsExact(): boolean {
    return this.session.reveal(true) ?? false;
  }
}
