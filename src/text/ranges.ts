import type { Interval } from '../stats/normal.ts';
import { i18n } from './i18n.ts';

export function fromTo(low: string, high: string): string {
  return i18n._('{low} to {high}', { low, high });
}

/** "45.1% to 46.7%". */
export function rangeText({ low, high }: Interval, write: (value: number) => string): string {
  return fromTo(write(low), write(high));
}
