// What a stored value and a stored list share: whose they are, their stored form, and their warnings.

import type { StoredFormat } from '../../../src/settings/stored.ts';
import { i18n } from '../../../src/text/i18n.ts';

/** Whose something is: a seat, as `<code>/<number>`, or null for the browser's own. */
export type Keeper = string | null;

/** `seat` is whoever is at the machine. `heir` was there when an earlier release was last used. */
export const keepers: { seat: Keeper; heir: Keeper } = { seat: null, heir: null };

export function keeperOf({ perSeat }: Pick<StoredFormat<unknown>, 'perSeat'>): Keeper {
  return perSeat ? keepers.seat : null;
}

export interface Envelope {
  version: number;
  data: unknown;
}

export type Unreadable = 'newer' | 'damaged';
export type Opened<T> = { value: T; flaw?: never } | { value?: never; flaw: Unreadable };

export function seal<T>(format: StoredFormat<T>, value: T): Envelope {
  return { version: format.version, data: format.write ? format.write(value) : value };
}

/** `stored` is an envelope, or its JSON. */
export function unseal<T>(format: StoredFormat<T>, stored: Envelope | string): Opened<T> {
  try {
    const { version, data } =
      typeof stored === 'string' ? (JSON.parse(stored) as Envelope) : stored;
    if (typeof version !== 'number') return { flaw: 'damaged' };
    if (version > format.version) return { flaw: 'newer' };
    const value = format.read(data, version);
    return value === undefined ? { flaw: 'damaged' } : { value };
  } catch {
    return { flaw: 'damaged' };
  }
}

/** Undefined is nothing stored. It may be applied more than once, so it must do nothing else. */
export type Change<T> = (now: T | undefined) => T | undefined;

export function notSaved(error: unknown, what: string): string {
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? i18n._('This browser’s storage is full, so {what} will not survive a reload.', { what })
    : i18n._(
        'This browser is not letting the page store anything, so {what} will not survive a reload.',
        { what },
      );
}

export function setAside(flaw: Unreadable, what: string): string {
  return flaw === 'newer'
    ? i18n._(
        'Could not open {what}: it comes from a newer version of this site. It has been set aside.',
        { what },
      )
    : i18n._('Could not open {what}: it is damaged. It has been set aside.', { what });
}

let askedToKeep = false;

/** Without this, a browser may delete what a site stored, as Safari does after a week's absence. */
export function askToKeep({ preference }: Pick<StoredFormat<unknown>, 'preference'>): void {
  if (preference || askedToKeep) return;
  askedToKeep = true;
  // A page that is not served securely has no `storage`.
  (navigator as Partial<Navigator>).storage?.persist().catch(() => undefined);
}

/** `elsewhere` is true if another tab made the change. */
export type Watcher = (elsewhere: boolean) => void;
