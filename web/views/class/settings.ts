import { blankable, classSchema, dealSettings } from '../../../src/classroom/class.ts';
import type { FigureId } from '../../../src/classroom/figures.ts';
import { MAX_SEATS, seatAmong } from '../../../src/classroom/seat.ts';
import { roleSetting } from '../../../src/classroom/session.ts';
import { choiceSetting, tabSetting } from '../../../src/settings/kinds.ts';
import { entriesOf, schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import type { Setting } from '../../../src/settings/setting.ts';
import { i18n } from '../../../src/text/i18n.ts';

export const FIGURE_NAMES: Record<FigureId, string> = {
  'banker-share': i18n._('Banker’s share'),
  'player-share': i18n._('Player’s share'),
  'tie-share': i18n._('Tie’s share'),
  'banker-edge': i18n._('Banker’s edge'),
  'player-edge': i18n._('Player’s edge'),
  'tie-edge': i18n._('Tie’s edge'),
};

const show = choiceSetting({
  name: 'show',
  label: i18n._('Show'),
  help: i18n._('The share or edge on the charts.'),
  placeholder: 'FIGURE',
  labels: FIGURE_NAMES,
  initial: 'banker-share',
});

const tab = tabSetting({
  work: i18n._('Work'),
  answers: i18n._('Answers'),
  marks: i18n._('Marks'),
  cards: i18n._('Real cards'),
  seats: i18n._('Every seat'),
});

/** Text that is judged only when its form's button is pressed, or by whatever shows it. */
export function textSetting(name: string, label: string, help = ''): Setting<string> {
  const basics = { name, label, help, accepts: i18n._('some text'), placeholder: 'TEXT' };
  return { ...basics, initial: () => '', parse: (text) => text.trim(), format: String };
}

/** Only what is unusual is spelled out, so that the teacher's address can be left with the code alone. */
const linkedClass = Object.fromEntries(
  entriesOf(classSchema).map(([key, setting]) => [key, { ...setting, quiet: true }]),
) as typeof classSchema.settings;

const seat = blankable(seatAmong(MAX_SEATS));
const shown = { quiet: true, incidental: true };

export const classViewSchema = schemaOf(
  {
    role: { ...roleSetting, ...shown },
    ...linkedClass,
    seat: { ...seat, ...shown },
    tab,
    paper: {
      ...textSetting(
        'paper',
        i18n._('Answers to'),
        i18n._('The work whose answers and marks are shown.'),
      ),
      ...shown,
    },
    show: { ...show, ...shown },
    at: {
      ...blankable(dealSettings.coups),
      name: 'at',
      label: i18n._('After coups'),
      help: i18n._('Where the seats are compared, if not at the end.'),
      ...shown,
    },
    find: {
      ...seat,
      name: 'find',
      label: i18n._('Find a seat'),
      help: i18n._('The seat that stands out.'),
      ...shown,
    },
  },
  classSchema.checks,
);

export type ClassViewValues = ValuesOf<typeof classViewSchema>;
