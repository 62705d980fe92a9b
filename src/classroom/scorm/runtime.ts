// One visit to a course page, through its SCORM 1.2 interface.

import type { Interaction, Report } from './report.ts';

/** The answers should be the text `true` or `false`, and some course pages give booleans. */
export interface ScormApi {
  LMSInitialize(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
  LMSCommit(empty: ''): unknown;
  LMSGetValue(name: string): string | number | null | undefined;
  LMSSetValue(name: string, value: string): unknown;
}

function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

/** `HHHH:MM:SS`. */
function timeSpan(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

export class Runtime {
  /** What the course page has taken in this visit, by name. */
  private readonly taken = new Map<string, string>();
  /** Interactions cannot be read back, so each visit adds its own after those that are there. */
  private readonly places = new Map<string, number>();
  private readonly firstPlace: number;
  private earlier = new Map<string, string>();
  private uncommitted = false;

  private constructor(private readonly api: ScormApi) {
    this.firstPlace = Number(this.get('cmi.interactions._count')) || 0;
  }

  /** Undefined if the course page will not begin. */
  static begin(api: ScormApi): Runtime | undefined {
    return succeeds(() => api.LMSInitialize('')) ? new Runtime(api) : undefined;
  }

  get(name: string): string {
    try {
      return String(this.api.LMSGetValue(name) ?? '');
    } catch {
      return '';
    }
  }

  /** These need not be sent again, unless the course page has kept none from earlier visits. */
  knowOf(interactions: readonly Interaction[]): void {
    if (this.firstPlace > 0)
      this.earlier = new Map(interactions.map(({ id, response }) => [id, response]));
  }

  /** Returns whether the course page took all of it. Whatever it refused is sent again the next time. */
  save(suspended: string, { score, completed, interactions }: Report): boolean {
    const scores = { min: 0, max: 100, raw: score };
    const outcomes = [
      this.set('cmi.suspend_data', suspended),
      // Without this, a course page may start the next visit afresh.
      this.set('cmi.core.exit', 'suspend'),
      this.set('cmi.core.lesson_status', completed ? 'completed' : 'incomplete'),
      ...Object.entries(score === undefined ? {} : scores).map(([name, value]) =>
        this.set(`cmi.core.score.${name}`, String(value)),
      ),
      this.withEmptied(interactions).every((each) => this.send(each)),
    ];
    if (this.uncommitted) this.uncommitted = !succeeds(() => this.api.LMSCommit(''));
    return !this.uncommitted && outcomes.every(Boolean);
  }

  finish(ms: number): void {
    this.set('cmi.core.session_time', timeSpan(ms));
    succeeds(() => this.api.LMSFinish(''));
  }

  /** Writing that has been cut short must not keep its old ending. */
  private withEmptied(interactions: readonly Interaction[]): Interaction[] {
    const gone = [...this.places.keys()].filter((id) =>
      interactions.every((each) => each.id !== id),
    );
    return [
      ...interactions,
      ...gone.map((id): Interaction => ({ id, response: '', result: 'neutral' })),
    ];
  }

  private send({ id, response, result }: Interaction): boolean {
    if (!this.places.has(id) && this.earlier.get(id) === response) return true;
    const place = this.places.get(id) ?? this.firstPlace + this.places.size;
    const name = `cmi.interactions.${place}`;
    if (!this.set(`${name}.id`, id)) return false;
    this.places.set(id, place);
    // Any text is a valid response of this type, so the gradebook shows the answer in words.
    const fields = { type: 'fill-in', student_response: response, result };
    return Object.entries(fields).every(([field, value]) => this.set(`${name}.${field}`, value));
  }

  private set(name: string, value: string): boolean {
    if (this.taken.get(name) === value) return true;
    if (!succeeds(() => this.api.LMSSetValue(name, value))) return false;
    this.taken.set(name, value);
    this.uncommitted = true;
    return true;
  }
}
