// What a person has gathered in the page: results entered by hand, and files that were read.

import { recordCoup } from './audit.ts';
import { parseHand } from './hands.ts';
import { type Letter, type Problem, Recorder, type Recording } from './recording.ts';

/** A result (`B`), a new shoe (`/`), or two hands and perhaps the call made (`K 9|2 3|P`). */
export type Jotting = string;
export const NEW_SHOE = '/';

/** A recording, and what to call it: a file's name, or how it was entered. */
export interface Named {
  name: string;
  recording: Recording;
}

/** Only what is `included` is analysed, so that records can be looked at apart or pooled. */
export interface Notebook {
  entered: { jottings: readonly Jotting[]; included: boolean };
  files: readonly (Named & { included: boolean })[];
}

export const EMPTY_NOTEBOOK: Notebook = { entered: { jottings: [], included: true }, files: [] };
export const ENTERED_NAME = 'Entered by hand';

export function jottingOf(player: string, banker: string, call: Letter | ''): Jotting {
  return [player, banker, call].join('|');
}

/** A row's number is its place among the coups entered. */
export function enteredRecording(jottings: readonly Jotting[]): Recording {
  const recorder = new Recorder();
  let row = 0;
  for (const jotting of jottings) {
    if (jotting === NEW_SHOE) {
      recorder.startShoe();
      continue;
    }
    const parts = jotting.split('|');
    const winner = (parts.pop() || undefined) as Letter | undefined;
    const [player, banker] = parts.map((names) => parseHand(names));
    const hands = player && banker ? { player, banker } : undefined;
    recordCoup(recorder, ++row, { winner, hands }, 'punto-banco');
  }
  return recorder.finish([]);
}

function leftOut(files: Notebook['files']): Notebook['files'] {
  return files.some(({ included }) => included)
    ? files.map((file) => ({ ...file, included: false }))
    : files;
}

/** Entering a result turns to the entered ones, unless they are already part of what is shown. */
export function withJotting({ entered, files }: Notebook, jotting: Jotting): Notebook {
  const shown = entered.included && entered.jottings.length > 0;
  return {
    entered: { jottings: [...entered.jottings, jotting], included: true },
    files: shown ? files : leftOut(files),
  };
}

/** A new file is shown alone, and everything else is kept. Opening one again does not double it. */
export function withFile({ entered, files }: Notebook, file: Named): Notebook {
  const lettersOf = ({ recording }: Named): string =>
    recording.shoes.map(({ results }) => results).join();
  const others = files.filter(
    (other) => other.name !== file.name || lettersOf(other) !== lettersOf(file),
  );
  let { name } = file;
  for (let copy = 2; others.some((other) => other.name === name); copy++) {
    name = `${file.name} (${copy})`;
  }
  return {
    entered: { ...entered, included: false },
    files: [{ name, recording: file.recording, included: true }, ...leftOut(others)],
  };
}

export function pooled(records: readonly Named[]): Recording {
  const all = records.map(({ recording }) => recording);
  return {
    shoes: all.flatMap(({ shoes }) => shoes),
    problems: all.flatMap(({ problems }) => problems),
    checked: all.reduce((sum, { checked }) => sum + checked, 0),
    notes: all.flatMap(({ notes }) => notes),
  };
}

type Loose<T> = Partial<Record<keyof T, unknown>> | null;

function isListOf<T>(value: unknown, test: (item: Loose<T>) => boolean): boolean {
  return Array.isArray(value) && value.every(test);
}

function matches(value: unknown, pattern = /^/): boolean {
  return typeof value === 'string' && pattern.test(value);
}

const JOTTING = /^([BPT/]|([\dATJQK][SHDC]? ?){2,3}\|([\dATJQK][SHDC]? ?){2,3}\|[BPT]?)$/;

/** Checks stored data. Undefined means damaged. */
export function readEntered(data: unknown): Notebook['entered'] | undefined {
  const { jottings, included } = (data as Loose<Notebook['entered']>) ?? {};
  const good =
    isListOf(jottings, (each) => matches(each, JOTTING)) && typeof included === 'boolean';
  return good ? (data as Notebook['entered']) : undefined;
}

function isRecording(value: unknown): boolean {
  const { shoes, problems, checked, notes } = (value as Loose<Recording>) ?? {};
  return (
    isListOf<Recording['shoes'][0]>(
      shoes,
      (shoe) => matches(shoe?.label) && matches(shoe?.results, /^[BPT]+$/) && matches(shoe?.hands),
    ) &&
    isListOf<Problem>(problems, (each) => typeof each?.row === 'number' && matches(each.message)) &&
    isListOf(notes, (note) => matches(note)) &&
    typeof checked === 'number'
  );
}

export function readFiles(data: unknown): Notebook['files'] | undefined {
  const good = isListOf<Named>(data, (file) => matches(file?.name) && isRecording(file?.recording));
  return good ? (data as Notebook['files']) : undefined;
}

/** Browsers give a whole site about five million characters, and the other views need some. */
const MOST_STORED_CHARACTERS = 1_500_000;
const CHARACTERS_AROUND_AN_ITEM = 60;

/** The newest files that fit in the browser's storage together. */
export function storable(files: Notebook['files']): Notebook['files'] {
  let room = MOST_STORED_CHARACTERS;
  return files.filter(({ recording: { shoes, problems } }) => {
    let size = CHARACTERS_AROUND_AN_ITEM * (shoes.length + problems.length);
    for (const { label, results, hands } of shoes)
      size += label.length + results.length + hands.length;
    for (const { message } of problems) size += message.length;
    if (size > room) return false;
    room -= size;
    return true;
  });
}
