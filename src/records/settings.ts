import type { PayRules } from '../rules/bets.ts';
import { choiceSetting } from '../settings/kinds.ts';
import { paySettings } from '../settings/pay.ts';
import { type Check, readSettings, schemaOf, type Settings } from '../settings/schema.ts';
import { Refusal, type Setting, withDefault } from '../settings/setting.ts';
import { USUAL_BETS } from '../settings/bets.ts';
import { type Decks, shoeSettings } from '../settings/shoe.ts';
import type { System } from '../systems/plan.ts';
import { contestChecks, systemsSettings, type SystemsValues } from '../systems/settings.ts';
import { SIDES } from '../systems/sides.ts';
import { STAKINGS } from '../systems/stakings.ts';
import { quote } from '../text/quote.ts';
import type { Rules } from './audit.ts';
import type { Answers } from './read/source.ts';
import { type Letter, OUTCOME_OF } from './recording.ts';
import { type Codes, plainValue, USUAL_WORDS } from './words.ts';

export interface AnalysisValues
  extends System, PayRules, Pick<SystemsValues, 'unit' | 'bankroll' | 'tableMax' | 'target'> {
  decks: Decks;
  seed: string;
}

function oneOf<T extends string>(
  { name, label }: Setting<readonly T[]>,
  help: string,
  all: Record<T, { name: string }>,
): Setting<T> {
  const ids = Object.keys(all) as T[];
  const labels = Object.fromEntries(ids.map((id) => [id, all[id].name])) as Record<T, string>;
  return choiceSetting({ name, label, help, placeholder: 'S', labels, initial: ids[0] });
}

const { side, staking, unit, bankroll, tableMax, target } = systemsSettings;

export const analysisSettings: Settings<AnalysisValues> = {
  decks: shoeSettings.decks,
  side: oneOf(side, 'What the betting system bets on.', SIDES),
  staking: oneOf(staking, 'How the betting system’s stake changes.', STAKINGS),
  unit,
  bankroll,
  tableMax,
  target,
  ...paySettings,
  // Not random, so that one record always gets one verdict.
  seed: {
    ...withDefault(shoeSettings.seed, 'records'),
    help: 'Deals the fair records that yours is compared with.',
    initialText: undefined,
  },
};

/** The defaults of a simulation, for all that a record's settings do not say. */
export const USUAL = readSettings(schemaOf({ ...systemsSettings, ...shoeSettings }), {}).values;

/** A system on a record has the same limits as one in a simulation. */
export const analysisChecks: readonly Check<AnalysisValues>[] = contestChecks.map(
  (check) => (values) =>
    check({ ...USUAL_BETS, ...USUAL, ...values, side: [values.side], staking: [values.staking] }),
);

function parseCodes(text: string): Codes | Refusal {
  const codes = new Map<string, Letter>();
  for (const pair of text.split(/[,;]/).filter((part) => part.trim() !== '')) {
    const [mark, meaning = '', ...rest] = pair.split('=');
    const code = plainValue(mark);
    if (code === '' || rest.length > 0 || !USUAL_WORDS.isResult(meaning)) {
      return new Refusal(`${quote(pair.trim())} does not give a code its result`);
    }
    if (codes.has(code)) return new Refusal(`${quote(code)} is given twice`);
    codes.set(code, USUAL_WORDS.cell(meaning).letters as Letter);
  }
  return Object.fromEntries(codes);
}

function nameSetting(name: string, label: string, help: string): Setting<string | null> {
  return {
    name,
    label,
    help,
    accepts: 'a name, or a number counted from 1',
    placeholder: 'NAME',
    initial: () => null,
    initialText: 'found from the file',
    parse: (text) => text.trim() || new Refusal(),
    format: (value) => value ?? '',
  };
}

export const answerSettings: Settings<Required<Answers>> = {
  codes: {
    name: 'codes',
    label: 'Codes',
    help: 'What digits or other marks in the file stand for.',
    accepts: 'a list such as 0=player,1=banker,2=tie',
    placeholder: 'CODES',
    initial: () => null,
    initialText: 'none',
    parse: parseCodes,
    format: (codes) =>
      Object.entries(codes ?? {})
        .map(([code, letter]) => `${code}=${OUTCOME_OF[letter]}`)
        .join(','),
  },
  winnerColumn: nameSetting(
    'winner-column',
    'Winner’s column',
    'The column that holds the winner, or "all" if each row is a shoe.',
  ),
  sheet: nameSetting('sheet', 'Sheet', 'The sheet of a workbook to read.'),
  rules: choiceSetting<Rules>({
    name: 'rules',
    label: 'Rules',
    help: 'The rules that the cards are checked against. In chemin de fer, most draws are a choice.',
    placeholder: 'GAME',
    labels: { 'punto-banco': 'Punto banco', chemin: 'Chemin de fer' },
    initial: 'punto-banco',
  }),
};
