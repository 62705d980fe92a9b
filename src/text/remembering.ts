/** Reads each different text once. When it holds `most` readings, it forgets them and starts again. */
export function remembering<T>(read: (text: string) => T, most = 2 ** 18): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= most) known.clear();
      value = read(text);
      known.set(text, value);
    }
    return value;
  };
}
