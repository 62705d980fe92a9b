type Fields = Record<string, unknown>;

function isPlain(value: object): value is Fields {
  return Object.getPrototypeOf(value) === Object.prototype;
}

function isList(value: object): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function sameLists(one: ArrayLike<unknown>, other: ArrayLike<unknown>): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) {
    if (!same(one[index], other[index])) return false;
  }
  return true;
}

function sameFields(one: Fields, other: Fields): boolean {
  return Object.keys({ ...one, ...other }).every((name) => same(one[name], other[name]));
}

/**
 * Whether two values hold the same data. Lists, maps, sets and plain objects are compared by their
 * contents, and a missing field counts as undefined. A function, or an instance of another class,
 * is the same only as itself.
 */
export function same(one: unknown, other: unknown): boolean {
  if (one === other || Object.is(one, other)) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (isList(one) && isList(other)) return sameLists(one, other);
  if (one instanceof Map && other instanceof Map) return sameLists([...one], [...other]);
  if (one instanceof Set && other instanceof Set) return sameLists([...one], [...other]);
  return isPlain(one) && isPlain(other) && sameFields(one, other);
}
