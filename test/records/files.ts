import { zipSync } from 'fflate';
import { readRecords } from '../../src/records/read/read.ts';
import { refusalText } from '../../src/records/question-words.ts';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function cellXml(value, reference) {
  if (value === '' || value === null) return '';
  return typeof value === 'number'
    ? `<c r="${reference}"><v>${value}</v></c>`
    : `<c r="${reference}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
}

const columnLetters = (index) =>
  (index > 25 ? columnLetters(Math.floor(index / 26) - 1) : '') +
  String.fromCharCode(65 + (index % 26));

export function sheetXml(rows) {
  const rowXml = (cells, index) =>
    `<row r="${index + 1}">${cells
      .map((value, column) => cellXml(value, columnLetters(column) + (index + 1)))
      .join('')}</row>`;
  return `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`;
}

/** A workbook from each sheet's name and its rows, or its XML. */
export function xlsx(sheets, sharedXml = '', change = (parts) => parts) {
  const names = Object.keys(sheets);
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write) => names.map((name, index) => write(name, index + 1)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets>${each(
      (name, n) => `<sheet name="${escaped(name)}" sheetId="${n}" r:id="rId${n}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, n) =>
        `<Relationship Id="rId${n}" Type="${relations}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
    )}<Relationship Id="s" Type="${relations}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    'xl/sharedStrings.xml': `<sst>${sharedXml}</sst>`,
  };
  Object.values(sheets).forEach((rows, index) => {
    parts[`xl/worksheets/sheet${index + 1}.xml`] = typeof rows === 'string' ? rows : sheetXml(rows);
  });
  return zipSync(
    Object.fromEntries(
      Object.entries(change(parts)).map(([name, xml]) => [name, Buffer.from(xml)]),
    ),
    { level: 1 },
  );
}

export const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16LE with no mark': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE with no mark': (text) => Buffer.from(text, 'utf16le').swap16(),
};

/** The recording, which there must be. */
export async function recordingOf(input, answers = {}) {
  const reading = readRecords(input, answers);
  if (reading.kind !== 'read') throw new Error(JSON.stringify(reading.question ?? reading.refusal));
  return reading.recording;
}

/** A reading in brief: `BP TB !3,4` is two shoes, with problems in rows 3 and 4. */
export async function brief(input, answers = {}) {
  const reading = readRecords(input, answers);
  if (reading.kind === 'refused') return `refused: ${refusalText(reading.refusal)}`;
  if (reading.kind === 'question') {
    const { about, options, words } = reading.question;
    return `${about}? ${(words ?? options.flatMap(({ answers }) => Object.values(answers.columns ?? answers))).join(', ')}`;
  }
  const { shoes, problems } = reading.recording;
  const rows = problems.length > 0 ? [`!${problems.map(({ row }) => row).join()}`] : [];
  return [...shoes.map(({ results }) => results), ...rows].join(' ');
}
