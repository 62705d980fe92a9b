// The notation that bets and drawing tables share: `name:0-3/7/stood,other:5`.

/** The comma-separated items of some text, in lower case and without spaces. */
export function itemsOf(text: string): string[] {
  const tidy = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/ ?([:/-]) ?/g, '$1');
  return tidy.split(/[ ,]/).filter(Boolean);
}

/** Splits `name:value` at its first colon. */
export function splitItem(item: string): [name: string, value: string] {
  const [name, ...rest] = item.split(':');
  return [name, rest.join(':')];
}

/** The values between the slashes, with ranges of digits spelt out. */
export function valuesIn(list: string): string[] {
  return list.split('/').flatMap((part) => {
    if (!/^\d-\d$/.test(part)) return part;
    const [first, last] = part.split('-').map(Number);
    if (first > last) return part;
    return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
  });
}

/** Three or more digits in a row become a range. */
export function formatValueList(values: readonly string[]): string {
  const rows: string[][] = [];
  values.forEach((value, index) => {
    if (Number(value) === Number(values[index - 1]) + 1) rows[rows.length - 1].push(value);
    else rows.push([value]);
  });
  return rows.map((row) => (row.length > 2 ? `${row[0]}-${row.at(-1)}` : row.join('/'))).join('/');
}
