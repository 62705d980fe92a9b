// The two ways in which a view keeps something: a small value, and a list that grows.

import type { ListFormat, StoredFormat } from '../../src/settings/stored.ts';
import { keeperOf } from './storage/common.ts';
import { type List, listOf } from './storage/list.ts';
import { type Value, valueOf } from './storage/value.ts';

export type { List as StoredList, ListFormat, StoredFormat, Value as Stored };

/** The value as it is now. A seat's own stays that seat's, whoever comes to the machine later. */
export function stored<T>(format: StoredFormat<T>): Value<T> {
  const value = valueOf(format, keeperOf(format));
  value.sync();
  return value;
}

/** The same for a list, which is empty until it has `loaded`. */
export function storedList<T>(format: ListFormat<T>): List<T> {
  const list = listOf(format, keeperOf(format));
  void list.sync();
  return list;
}
