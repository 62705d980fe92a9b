// What Moodle asks of a SCORM 1.2 package, where scorm-again is more lenient.

const RULES = [
  [/^cmi\.suspend_data$/, (value) => /^[!-~]{0,4096}$/.test(value)],
  [/^cmi\.core\.score\.(raw|min|max)$/, (value) => /^\d{1,3}(\.\d+)?$/.test(value) && value <= 100],
  [/^cmi\.core\.lesson_status$/, (value) => ['completed', 'incomplete'].includes(value)],
  [/^cmi\.core\.exit$/, (value) => value === 'suspend'],
  [/^cmi\.core\.session_time$/, (value) => /^\d{2,4}:[0-5]\d:[0-5]\d$/.test(value)],
  [/^cmi\.interactions\.\d+\.id$/, (value) => /^[!-~]{1,255}$/.test(value)],
  [/^cmi\.interactions\.\d+\.type$/, (value) => value === 'fill-in'],
  [/^cmi\.interactions\.\d+\.student_response$/, (value) => value.length <= 255],
  [/^cmi\.interactions\.\d+\.result$/, (value) => /^(correct|wrong|neutral)$/.test(value)],
];

/** The calls that break a rule. `count` is how many interactions there were at the start. */
export function breaches(calls, count = 0) {
  return calls.filter(([call, name, value]) => {
    if (call === 'get') return /^cmi\.interactions\.\d/.test(name);
    const place = Number(/^cmi\.interactions\.(\d+)/.exec(name)?.[1] ?? -1);
    if (place === count && name.endsWith('.id')) count++;
    const [, allows] = RULES.find(([pattern]) => pattern.test(name)) ?? [];
    return place >= count || typeof value !== 'string' || !allows?.(value);
  });
}
