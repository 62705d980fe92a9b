import { gameOf } from '../../../src/settings/shoe.ts';
import {
  answer,
  type Answer,
  type Drill,
  nextRound,
  openDrill,
  type Progress,
} from '../../../src/table/drill.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { SubModel } from '../../kit/sub-model.ts';
import { DRILL, type TableViewValues } from './settings.ts';

/** Practice at calling coups. Its score is kept. */
export class DrillModel extends SubModel<TableViewValues> {
  readonly stored = this.view.store(DRILL, () => (this.current = undefined));
  private current?: Drill;

  get drill(): Drill {
    const { values } = this;
    if (this.current?.progress.seed !== values.seed)
      this.current = openDrill(gameOf(values), values.seed, this.stored.value);
    return this.current;
  }

  answer(given: Answer): void {
    this.save(answer(this.drill, given));
  }

  nextRound(): void {
    this.save(nextRound(this.drill));
  }

  clearScore(): void {
    const before = this.stored.value;
    this.restore(undefined);
    this.view.undo.did({
      done: i18n._('The score was cleared.'),
      undo: () => this.restore(before),
      applies: () => this.stored.value === undefined,
    });
  }

  private save(drill: Drill): void {
    this.current = drill;
    this.stored.save(drill.progress);
  }

  private restore(progress: Progress | undefined): void {
    this.current = undefined;
    this.stored.save(progress);
  }
}
