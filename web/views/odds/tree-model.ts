import { OUTCOMES } from '../../../src/rules/coup.ts';
import type { Game } from '../../../src/rules/game.ts';
import { dealPaths, type PathBench } from '../../../src/samples/draw.ts';
import { type TwoWay, twoWayOf } from '../../../src/samples/events.ts';
import { exactPaths, type Paths } from '../../../src/samples/paths.ts';
import { chancesAt, type Tree, treeOf } from '../../../src/samples/tree.ts';
import type { Rows } from '../../kit/download.ts';
import type { Form } from '../../kit/form.ts';
import type { Job } from '../../kit/job.ts';
import { MOST_DEALT, type TreeValues } from './settings.ts';

/** Some paths and their tree. `key` says which game, and which seed, they came from. */
export interface Grown {
  key: string;
  paths: Paths;
  tree: Tree;
}

function grown(key: string, paths: Paths): Grown {
  return { key, paths, tree: treeOf(paths) };
}

/** The exact tree of the game in Odds, and the coups that are dealt down it. */
export class TreeModel {
  private known?: Grown;
  private dealtKey = '';

  constructor(
    private readonly settings: Pick<Form<TreeValues & { seed: string }>, 'values' | 'set'>,
    readonly dealing: Job<Grown>,
    private readonly pool: PathBench['pool'],
  ) {}

  exact(game: Game): Grown {
    const key = JSON.stringify(game);
    if (this.known?.key !== key) this.known = grown(key, exactPaths(game));
    return this.known;
  }

  /** While more are on their way, the coups before them stay on show. */
  get dealt(): Grown | undefined {
    const { value, previous } = this.dealing;
    const stale = this.settings.values.dealt === 0 || previous?.key !== this.dealtKey;
    return stale ? undefined : (value ?? previous);
  }

  tableOf({ paths }: Grown): TwoWay {
    const { first, second } = this.settings.values;
    return twoWayOf(paths, first, second);
  }

  add(more: number): void {
    this.settings.set({ dealt: Math.min(MOST_DEALT, this.settings.values.dealt + more) });
  }

  /** Call it before each draw, with the game while the tree is on show. */
  update(game?: Game): void {
    const { seed, dealt: coups } = this.settings.values;
    const key = (this.dealtKey = JSON.stringify([game, seed]));
    if (!game || coups === 0) return this.dealing.reset();
    this.dealing.need(
      [key, coups],
      async ({ signal, report }) => {
        const bench = { pool: this.pool, seed, signal };
        return grown(key, await dealPaths(bench, game, coups, (all) => report(all.coups, coups)));
      },
      coups,
    );
  }

  rows(game: Game): Rows {
    const { tree } = this.exact(game);
    const dealt = this.dealing.value?.tree;
    const branches = [...tree.keys()].sort().map((key) => {
      const { given, overall, then } = chancesAt(tree, key);
      const counts = OUTCOMES.map((outcome) =>
        dealt ? (dealt.get(key)?.outcomes[outcome] ?? 0) : null,
      );
      return [key || 'all', given, overall, ...OUTCOMES.map((outcome) => then[outcome]), ...counts];
    });
    const each = (prefix: string): string[] => OUTCOMES.map((outcome) => `${prefix}_${outcome}`);
    return [['branch', 'step_chance', 'chance', ...each('then'), ...each('dealt')], ...branches];
  }
}
