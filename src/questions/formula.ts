// A formula is written on one line, with braces for groups: {a + b}/c, x^2, p_0, √{npq}.

type Compound = { kind: 'group' | 'root' | 'fraction' | 'power' | 'index'; parts: Term[] };
export type Term = { kind: 'number' | 'name' | 'sign'; text: string } | Compound;

const JOINS: Partial<Record<string, 'fraction' | 'power' | 'index'>> = {
  '/': 'fraction',
  '^': 'power',
  _: 'index',
};
/** A number may be grouped as any language does. Small letters stand alone, so that np is n × p. */
const TOKEN = /\d+(?:[.,\u00a0\u202f]\d+)*|SD|SE|Var|Corr|\S\p{M}*/gu;

export function parseFormula(formula: string): Compound {
  const tokens = [...(formula.match(TOKEN) ?? [])];

  function single(): Term {
    const text = tokens.shift() ?? '';
    if (text === '{') return group('}');
    if (text === '(') {
      const sign = (bracket: string): Term => ({ kind: 'sign', text: bracket });
      return { kind: 'group', parts: [sign('('), group(')'), sign(')')] };
    }
    if (text === '√') return { kind: 'root', parts: [single()] };
    return { kind: /\d/.test(text) ? 'number' : /\p{L}/u.test(text) ? 'name' : 'sign', text };
  }

  /** Powers and indices bind more tightly than a fraction. */
  function joined(signs: string, operand: () => Term): Term {
    let term = operand();
    for (let kind; (kind = JOINS[tokens[0]]) && signs.includes(tokens[0]);) {
      tokens.shift();
      term = { kind, parts: [term, operand()] };
    }
    return term;
  }

  function group(end?: string): Compound {
    const parts: Term[] = [];
    while (tokens.length > 0 && tokens[0] !== end)
      parts.push(joined('/', () => joined('^_', single)));
    if (tokens.shift() !== end) throw new SyntaxError(`A bracket is left open in ${formula}`);
    return { kind: 'group', parts };
  }

  return group();
}

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᵏ⁻';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉ₙₖ₋ₘᵢ';
const LEVEL = '0123456789nk−mi';

/** The same formula for a browser that cannot set mathematics. */
export function plainFormula(formula: string): string {
  return formula
    .replace(/([\^_])(?:\{([^{}]*)\}|(\d+|\S))/gu, (all, join: string, many?: string, one = '') => {
      const small = [...(many ?? String(one)).replaceAll(' ', '')].map(
        (letter) => (join === '^' ? RAISED : LOWERED)[LEVEL.indexOf(letter)],
      );
      return small.every(Boolean) ? small.join('') : all;
    })
    .replaceAll('{', '(')
    .replaceAll('}', ')');
}
