// Dates and times as logs write them. Only their order matters, so time zones are passed over.

export const SECONDS_IN_A_DAY = 86_400;

/** As programs write a time. Large files are like this, and it needs no working out. */
const ISO = /^\d{4}-\d\d-\d\dT[\d:.]+Z?$/;
const COMPACT = /^(20\d\d)(\d\d)(\d\d)[T_]?(\d\d)(\d\d)(\d\d)$/i;
const AGO = /^(\d+) ?([smhd])[a-z]* ago$/;
const SECONDS_IN: Record<string, number> = { s: 1, m: 60, h: 3600, d: SECONDS_IN_A_DAY };
/** What "5 min ago" is counted back from. */
const SOME_DAY = 10_000 * SECONDS_IN_A_DAY;
const YEAR_FIRST = /(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)/;
const YEAR_LAST = /\b(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH_NAMED = new RegExp(
  `(?:\\b(\\d\\d?)[ -])?\\b(${MONTHS.join('|')})[a-z]*\\.?(?: (\\d\\d?))?,?[ -](\\d{4})`,
  'i',
);
const CLOCK = /(\d\d?)[:h](\d\d)(?::(\d\d(?:\.\d+)?))? ?(?:([ap])\.? ?m\b)?/i;
/** Seconds or milliseconds since 1970, from 2011 to 2036. */
const EPOCH = /^(?:1[3-9]|20)\d{8}(?:\d{3})?(?:\.\d+)?$/;
const LAST_EPOCH_SECOND = 2.1e9;
/** A spreadsheet's days since 1900, with the time of day as their fraction. */
const SERIAL_DAY = /^4\d{4}\.\d+$/;

function seconds(year: string, month: string | number, day: string): number {
  return Date.UTC(Number(year.padStart(4, '20')), Number(month) - 1, Number(day)) / 1000;
}

function dayIn(text: string, monthFirst: boolean): number | undefined {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return seconds(yearFirst[1], yearFirst[2], yearFirst[3]);
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) return monthFirst ? seconds(year, first, second) : seconds(year, second, first);
  const named = MONTH_NAMED.exec(text);
  if (!named) return undefined;
  return seconds(named[4], MONTHS.indexOf(named[2].toLowerCase()) + 1, named[1] ?? named[3]);
}

function clockIn(text: string): number | undefined {
  const [, hours, minutes, seconds = 0, half] = CLOCK.exec(text) ?? [];
  if (!hours) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return 3600 * hour + 60 * Number(minutes) + Number(seconds);
}

/** Seconds since 1970 or, with no date, since midnight. NaN for anything else. */
export function secondsOf(text: string, monthFirst = false): number {
  if (ISO.test(text)) return Date.parse(text.endsWith('Z') ? text : `${text}Z`) / 1000;
  if (EPOCH.test(text)) return Number(text) / (Number(text) > LAST_EPOCH_SECOND ? 1000 : 1);
  if (COMPACT.test(text)) return secondsOf(text.replace(COMPACT, '$1-$2-$3T$4:$5:$6'));
  const ago = text.endsWith('ago') && AGO.exec(text);
  if (ago) return SOME_DAY - Number(ago[1]) * SECONDS_IN[ago[2]];
  if (SERIAL_DAY.test(text)) return Number(text) * SECONDS_IN_A_DAY;
  const day = dayIn(text, monthFirst);
  const clock = clockIn(text);
  return (day ?? clock) === undefined ? NaN : (day ?? 0) + (clock ?? 0);
}

export function isDated(seconds: number): boolean {
  return seconds > 2 * SECONDS_IN_A_DAY;
}

export function hasClock(text: string): boolean {
  return [CLOCK, COMPACT, AGO, EPOCH, SERIAL_DAY].some((form) => form.test(text));
}

/** With no date, a clock may have passed midnight, or noon: the nearer way round is taken. */
export function secondsBetween(from: number, to: number): number {
  if (isDated(from)) return to - from;
  const half = SECONDS_IN_A_DAY / 2;
  return to - from - half * Math.round((to - from) / half);
}

export function withoutTimes(text: string): string {
  return text.replace(YEAR_FIRST, ' ').replace(YEAR_LAST, ' ').replace(CLOCK, ' ');
}

/** In dates such as 03/04/2025, the day is the part that passes 12, or else changes more often. */
export function isMonthFirst(texts: readonly string[]): boolean {
  const dates = texts.flatMap((text) =>
    YEAR_FIRST.test(text) ? [] : [YEAR_LAST.exec(text) ?? []],
  );
  const [first, second] = [1, 2].map((part) => {
    const values = new Set(dates.map((date) => Number(date[part] ?? 1)));
    return Math.max(...values) > 12 ? Infinity : values.size;
  });
  return second > first;
}
