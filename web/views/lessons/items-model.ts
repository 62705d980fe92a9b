import { blankable } from '../../../src/classroom/class.ts';
import type { Items } from '../../../src/lessons/lesson.ts';
import { countSetting } from '../../../src/settings/kinds.ts';
import { schemaOf } from '../../../src/settings/schema.ts';
import { Form } from '../../kit/form.ts';
import type { Host } from '../../kit/model.ts';

/** Which of a scene's items is open. An index counts from 0, and the field from the first's number. */
export class ItemsModel {
  readonly form: Form<{ item: number | null }>;
  readonly first: number;
  readonly last: number;

  constructor(
    host: Host,
    private readonly items: Items<unknown>,
  ) {
    const { name: label, count, first: min = 1 } = items;
    [this.first, this.last] = [min, min + count - 1];
    const item = countSetting({ name: 'item', label, help: '', min, max: this.last, initial: min });
    this.form = new Form(host, 'lesson', schemaOf({ item: blankable(item) }));
  }

  get picked(): number | undefined {
    const { item } = this.form.values;
    return item === null ? undefined : item - this.first;
  }

  pick(index: number): void {
    this.form.set({ item: this.first + index });
  }

  /** To the next or the previous, and round from one end to the other. */
  move(by: 1 | -1): void {
    const { count } = this.items;
    this.pick(((this.picked ?? (by > 0 ? -1 : 0)) + by + count) % count);
  }
}
