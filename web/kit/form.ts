import type { ReactiveControllerHost } from 'lit';
import { entriesOf, type Problem, readSettings, type Schema } from '../../src/settings/schema.ts';
import { displayOf, Refusal } from '../../src/settings/setting.ts';
import { i18n } from '../../src/text/i18n.ts';

/** How a message on the page names a setting. */
export function byLabel({ label }: { label: string }): string {
  return i18n._('“{label}”', { label });
}

/** The same settings, reading numbers as the page's language writes them. */
function asTyped<V>(schema: Schema<V>): Schema<V> {
  const entries = entriesOf(schema).map(([key, setting]) => {
    const parse = (text: string): unknown => {
      const plain = setting.fromField?.(text) ?? text;
      return plain instanceof Refusal ? plain : setting.parse(plain);
    };
    return [key, { ...setting, parse }];
  });
  return { ...schema, settings: Object.fromEntries(entries) as Schema<V>['settings'] };
}

/** A field whose text is refused. */
export interface RefusedField {
  /** Of its element. */
  id: string;
  /** Puts the last accepted value back in the field. */
  discard(): void;
}

const formsByHost = new WeakMap<object, Set<{ refusedFields: RefusedField[] }>>();

/** The refused fields of all the forms that have this host, whether or not they are on show. */
export function refusedFieldsOf(host: object): RefusedField[] {
  return [...(formsByHost.get(host) ?? [])].flatMap((form) => form.refusedFields);
}

/**
 * Some settings and their fields. `values` is always good: text that is refused stays in its field,
 * with a message, and changes nothing.
 */
export class Form<V> {
  values: V;
  /** Counts the times that the fields were wiped. What was typed before then is void. */
  edition = 0;
  private problems: Problem[] = [];
  /** Text in the fields that has not been accepted, by setting name. */
  private drafts: Record<string, string> = {};

  /** `id` keeps its fields' ids apart from those of other forms in the page. */
  constructor(
    protected readonly host: Pick<ReactiveControllerHost, 'requestUpdate'>,
    readonly id: string,
    readonly schema: Schema<V>,
    protected readonly changed: (previous: V) => void = () => undefined,
  ) {
    this.values = readSettings(schema, {}).values;
  }

  get refusedFields(): RefusedField[] {
    return Object.keys(this.drafts).map((name) => ({
      id: `${this.id}-${name}`,
      discard: () => this.discard(name),
    }));
  }

  /** Whether any field holds text that `values` does not follow. */
  get refused(): boolean {
    return this.refusedFields.length > 0;
  }

  /** Sets values that are known to be good. */
  set(changes: Partial<V>): void {
    for (const key of Object.keys(changes)) delete this.drafts[this.nameOf(key as keyof V)];
    this.accept({ ...this.values, ...changes });
  }

  /** Takes text from a field. */
  edit(key: keyof V, text: string): void {
    this.drafts[this.nameOf(key)] = text;
    this.accept(this.values);
  }

  /** Wipes the fields, half-typed text and all, and shows these values. Nobody is told. */
  wipe(values: V = this.values): void {
    this.values = values;
    this.drafts = {};
    this.problems = [];
    this.edition++;
    this.host.requestUpdate();
  }

  /** Whether a field could take this text, leaving conflicts with other settings aside. */
  canRead(key: keyof V, text: string): boolean {
    return !(asTyped(this.schema).settings[key].parse(text) instanceof Refusal);
  }

  /** What a field should show. */
  textOf(key: keyof V): string {
    return this.drafts[this.nameOf(key)] ?? displayOf(this.schema.settings[key], this.values[key]);
  }

  /** Why the text in a field is refused, if it is. A conflict may blame another setting. */
  problemOf(key: keyof V, ownLabel?: string): string | undefined {
    const name = this.nameOf(key);
    if (!(name in this.drafts)) return undefined;
    const problem =
      this.problems.find(({ setting }) => setting.name === name) ?? this.problems.at(-1);
    return problem?.message((named) =>
      byLabel({ label: (named.name === name && ownLabel) || named.label }),
    );
  }

  private discard(name: string): void {
    delete this.drafts[name];
    this.edition++;
    this.accept(this.values);
  }

  /** Tells the host's list whether this form has refused fields. */
  private report(): void {
    const forms = formsByHost.get(this.host) ?? new Set();
    formsByHost.set(this.host, forms);
    if (this.refused) forms.add(this);
    else forms.delete(this);
  }

  private nameOf(key: keyof V): string {
    return this.schema.settings[key].name;
  }

  /** All drafts are tried together, so that mending either side of a conflict settles it. */
  private accept(base: V): void {
    const previous = this.values;
    const schema = asTyped(this.schema);
    const { values, problems } = readSettings(schema, this.drafts, base);
    for (const [key, setting] of entriesOf(schema)) {
      if (!(setting.name in this.drafts)) continue;
      const wanted = setting.parse(this.drafts[setting.name]);
      const taken =
        !(wanted instanceof Refusal) && setting.format(wanted) === setting.format(values[key]);
      if (taken) delete this.drafts[setting.name];
    }
    this.values = values;
    this.problems = problems;
    this.report();
    this.changed(previous);
    this.host.requestUpdate();
  }
}
