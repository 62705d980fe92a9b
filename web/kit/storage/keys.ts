// A value is under `baccarat-lab:<name>@<version>`, and a seat's own has `#<seat>` after that. So a
// tab of an earlier release, which writes over what it cannot read, shares no key with a newer format.

import type { StoredFormat } from '../../../src/settings/stored.ts';
import { type Keeper, keepers } from './common.ts';

const PREFIX = 'baccarat-lab:';
const ASIDE = ':unread';

type Named = Pick<StoredFormat<unknown>, 'name' | 'version' | 'perSeat'>;

export function keyOf({ name, version }: Named, keeper: Keeper): string {
  return `${PREFIX}${name}@${version}${keeper === null ? '' : `#${keeper}`}`;
}

/** The first two releases had one key for all versions and seats. The later copy comes last. */
export function sharedKeys(name: string): string[] {
  return [PREFIX + name + ASIDE, PREFIX + name];
}

/** Where earlier releases kept it. */
export function earlierKeys(format: Named, keeper: Keeper): string[] {
  const versions = Array.from({ length: format.version - 1 }, (_, index) => index + 1);
  const inherits = !format.perSeat || keeper === keepers.heir;
  return [
    ...(inherits ? sharedKeys(format.name) : []),
    ...versions.map((version) => keyOf({ ...format, version }, keeper)),
  ];
}

export function isAside(key: string): boolean {
  return key.endsWith(ASIDE);
}

/** Copies what cannot be read to a key that holds nothing else. Throws if there is no room. */
export function copyAside(key: string, text: string): void {
  let aside = key + ASIDE;
  while (![null, text].includes(localStorage.getItem(aside))) aside += ASIDE;
  localStorage.setItem(aside, text);
}

/** Every key that holds something of a seat's, with its format's name and version. */
export function keysOfSeat(seat: string): { key: string; name: string; version: number }[] {
  const keys = Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? '');
  return keys.flatMap((key) => {
    const [, name, version, keeper] =
      /^baccarat-lab:([^@]+)@(\d+)#(.+?)(?::unread)*$/s.exec(key) ?? [];
    return keeper === seat ? { key, name, version: Number(version) } : [];
  });
}
