import { MAX_SEAT_COUPS } from '../../../src/classroom/deal.ts';
import type { FigureId } from '../../../src/classroom/figures.ts';
import { restrictionSettings } from '../../../src/classroom/restrictions.ts';
import { codeSetting, MAX_SEATS, seatSetting } from '../../../src/classroom/seat.ts';
import { blankable } from '../../../src/classroom/session.ts';
import { choiceSetting, countSetting } from '../../../src/settings/kinds.ts';
import { paySettings } from '../../../src/settings/pay.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { type Setting, withDefault } from '../../../src/settings/setting.ts';
import { shoeChecks, shoeSettings, type ShoeValues } from '../../../src/settings/shoe.ts';
import { scaleSetting } from '../../shared/charts/funnel-scale.ts';

function quiet<T>(setting: Setting<T>): Setting<T> {
  return { ...setting, quiet: true };
}

const role = choiceSetting({
  name: 'role',
  label: 'Role',
  help: 'Whether to join a class or to show one.',
  placeholder: 'ROLE',
  labels: { student: 'Student', teacher: 'Teacher' },
  initial: 'student',
});

const seats = countSetting({
  name: 'seats',
  label: 'Seats',
  help: 'How many students there are.',
  min: 1,
  max: MAX_SEATS,
  initial: 30,
});

const coups = countSetting({
  name: 'coups',
  label: 'Coups for each seat',
  help: 'How many coups each student deals.',
  min: 1,
  max: MAX_SEAT_COUPS,
  initial: 10_000,
});

export const FIGURE_NAMES: Record<FigureId, string> = {
  'banker-share': 'Banker’s share',
  'player-share': 'Player’s share',
  'tie-share': 'Tie’s share',
  'banker-edge': 'Banker’s edge',
  'player-edge': 'Player’s edge',
  'tie-edge': 'Tie’s edge',
};

const show = choiceSetting({
  name: 'show',
  label: 'Show',
  help: 'The share or edge on the charts.',
  placeholder: 'FIGURE',
  labels: FIGURE_NAMES,
  initial: 'banker-share',
});

const at = blankable({ ...coups, name: 'at', label: 'After coups' });
const find = blankable({ ...seatSetting, name: 'find', label: 'Find my seat' });

const { decks, deal, burn, cut, oneMore } = shoeSettings;

/** What a student's dashboard needs, beside the seed, to deal what the teacher's page deals. */
export const taskSettings = { coups, decks, deal, burn, cut, oneMore, ...paySettings };

/** What the teacher's link gives to students. */
export const invitationSchema = schemaOf({
  code: blankable(codeSetting),
  ...restrictionSettings,
  ...taskSettings,
});

export const classSchema = schemaOf(
  {
    role: quiet(role),
    ...invitationSchema.settings,
    seat: blankable(seatSetting),
    seats,
    show: quiet(show),
    at,
    find,
    scale: { ...withDefault(scaleSetting, 'plain'), label: 'Scale of the paths' },
  },
  shoeChecks.map((check) => (values: Omit<ShoeValues, 'seed'>) => check({ ...values, seed: '' })),
);

export type ClassValues = ValuesOf<typeof classSchema>;
