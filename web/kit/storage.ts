import type { ReactiveControllerHost } from 'lit';
import type { StoredFormat } from '../../src/settings/stored.ts';
import { i18n } from '../../src/text/i18n.ts';

export type { StoredFormat };

const PREFIX = 'baccarat-lab:';

/** The names whose unreadable data could not be copied aside, and so must not be saved over. */
const guarded = new Set<string>();

function parse<T>(format: StoredFormat<T>, text: string): T | 'newer' | undefined {
  try {
    const { version, data } = JSON.parse(text) as { version: unknown; data: unknown };
    if (typeof version !== 'number') return undefined;
    return version > format.version ? 'newer' : format.read(data, version);
  } catch {
    return undefined;
  }
}

function refusal(error: unknown, what: string): string {
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? i18n._('This browser’s storage is full, so {what} will not survive a reload.', { what })
    : i18n._(
        'This browser is not letting the page store anything, so {what} will not survive a reload.',
        { what },
      );
}

function noRoomAside(what: string): string {
  return i18n._(
    'Could not open {what}, and there is no room to set it aside. It is left as it is, so what you do now will not survive a reload.',
    { what },
  );
}

/** What cannot be read is copied aside first, so that the next save does not destroy it. */
export function loadStored<T>(format: StoredFormat<T>): { value?: T; problem?: string } {
  const { name, label: what } = format;
  guarded.delete(name);
  try {
    const text = localStorage.getItem(PREFIX + name);
    if (text === null) return {};
    const value = parse(format, text);
    if (value !== undefined && value !== 'newer') return { value };
    guarded.add(name);
    localStorage.setItem(`${PREFIX}${name}:unread`, text);
    guarded.delete(name);
    return {
      problem:
        value === 'newer'
          ? i18n._(
              'Could not open {what}: it comes from a newer version of this site. It has been set aside.',
              { what },
            )
          : i18n._('Could not open {what}: it is damaged. It has been set aside.', { what }),
    };
  } catch (error) {
    return { problem: guarded.has(name) ? noRoomAside(what) : refusal(error, what) };
  }
}

/** Returns a message if it could not be saved. */
export function saveStored(format: StoredFormat<unknown>, data: unknown): string | undefined {
  if (guarded.has(format.name)) return noRoomAside(format.label);
  try {
    localStorage.setItem(PREFIX + format.name, JSON.stringify({ version: format.version, data }));
    return undefined;
  } catch (error) {
    return refusal(error, format.label);
  }
}

function clearStored(format: StoredFormat<unknown>): void {
  try {
    localStorage.removeItem(PREFIX + format.name);
    localStorage.removeItem(`${PREFIX}${format.name}:unread`);
    guarded.delete(format.name);
  } catch {
    // Where storage is refused there is nothing to clear.
  }
}

/** A value kept in the browser, and in step with other tabs. It lasts even if storage is refused. */
export class Stored<T> {
  value?: T;
  /** Why it could not be opened or saved. */
  problem?: string;

  /** `followed` hears, for the life of the page, of what another tab saved or cleared. */
  constructor(
    private readonly host: Pick<ReactiveControllerHost, 'requestUpdate'>,
    private readonly format: StoredFormat<T>,
    followed?: (value: T | undefined) => void,
  ) {
    this.load();
    addEventListener('storage', ({ key }) => {
      if (key !== null && key !== PREFIX + format.name) return;
      this.load();
      followed?.(this.value);
      host.requestUpdate();
    });
  }

  /** Undefined clears it. */
  save(value: T | undefined): void {
    const { format } = this;
    this.value = value;
    this.problem = undefined;
    if (value === undefined) clearStored(format);
    else this.problem = saveStored(format, format.write ? format.write(value) : value);
    this.host.requestUpdate();
  }

  private load(): void {
    ({ value: this.value, problem: this.problem } = loadStored(this.format));
  }
}
