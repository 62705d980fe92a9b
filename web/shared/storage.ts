/** One thing kept in the browser, as `{ version, data }` under `baccarat-lab:<name>`. */
export interface StoredFormat<T> {
  name: string;
  /** What it is, for messages: "the saved table". */
  label: string;
  version: number;
  /** Checks and migrates data of this version or an earlier one. Undefined means damaged. */
  read(data: unknown, version: number): T | undefined;
}

const PREFIX = 'baccarat-lab:';
const REFUSED = 'This browser is not letting the page store anything';

function parse<T>(format: StoredFormat<T>, text: string): T | 'newer' | undefined {
  try {
    const { version, data } = JSON.parse(text) as { version: unknown; data: unknown };
    if (typeof version !== 'number') return undefined;
    return version > format.version ? 'newer' : format.read(data, version);
  } catch {
    return undefined;
  }
}

/** What cannot be read is copied aside first, so that the next save does not destroy it. */
export function loadStored<T>(format: StoredFormat<T>): { value?: T; problem?: string } {
  try {
    const text = localStorage.getItem(PREFIX + format.name);
    if (text === null) return {};
    const value = parse(format, text);
    if (value !== undefined && value !== 'newer') return { value };
    localStorage.setItem(`${PREFIX}${format.name}:unread`, text);
    const why = value === 'newer' ? 'comes from a newer version of this site' : 'is damaged';
    return { problem: `Could not open ${format.label}: it ${why}. It has been set aside.` };
  } catch {
    return { problem: `${REFUSED}, so ${format.label} will not survive a reload.` };
  }
}

/** Tells, for the life of the page, when another tab saves or clears this. */
export function watchStored(format: StoredFormat<unknown>, changed: () => void): void {
  addEventListener('storage', ({ key }) => {
    if (key === null || key === PREFIX + format.name) changed();
  });
}

/** Passes on whatever another tab saves, so that it is not saved over. */
export function followStored<T>(format: StoredFormat<T>, follow: (value: T) => void): void {
  watchStored(format, () => {
    const { value } = loadStored(format);
    if (value !== undefined) follow(value);
  });
}

/** Returns a message if it could not be saved. */
export function saveStored(format: StoredFormat<unknown>, data: unknown): string | undefined {
  try {
    localStorage.setItem(PREFIX + format.name, JSON.stringify({ version: format.version, data }));
    return undefined;
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    const why = full ? 'This browser’s storage is full' : REFUSED;
    return `${why}, so ${format.label} will not survive a reload.`;
  }
}

export function clearStored(format: StoredFormat<unknown>): void {
  try {
    localStorage.removeItem(PREFIX + format.name);
    localStorage.removeItem(`${PREFIX}${format.name}:unread`);
  } catch {
    // Where storage is refused there is nothing to clear.
  }
}
