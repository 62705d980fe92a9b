import { i18n } from '../text/i18n.ts';
import { count } from '../text/numbers.ts';
import { FILE_LIMITS, type Flaw } from './flaws.ts';

/** Why a file was not opened, and what to do about it. The caller names the file. */
export function flawText(flaw: Flaw): string {
  switch (flaw.code) {
    case 'damaged':
      return i18n._('It is damaged or cut short. Save or download it again.');
    case 'locked':
      return i18n._('It is locked with a password, or packed in an unusual way. Unpack it first.');
    case 'old-office':
      return i18n._('It is an old or locked Office file. Save it as xlsx, docx or CSV.');
    case 'e-mail':
      return i18n._('It is a saved e-mail. Open it, and copy its text or save its attachments.');
    case 'not-text':
      return i18n._('It is not plain text, a workbook, a document or a zip of those.');
    case 'encoding':
      return i18n._('It seems to be in {encoding}, which cannot be read here. Save it as UTF-8.', {
        encoding: flaw.name,
      });
    case 'too-large':
      return i18n._('It is over the limit of {n} MB. Split it into smaller files.', {
        n: flaw.most / 1e6,
      });
    case 'too-large-unpacked':
      return i18n._('Unpacked, it is over the limit of {n} MB. Split it into smaller files.', {
        n: flaw.most / 1e6,
      });
    case 'too-many':
      return i18n._(
        'It has more than {n} {limit, select, rows {rows} columns {columns} cells {cells} sheets {sheets} styles {styles} members {files} archives {zips inside each other} other {levels of nesting}}, which is the limit.',
        { n: count(FILE_LIMITS[flaw.limit]), limit: flaw.limit },
      );
  }
}

function encodingName(label: string): string {
  return new TextDecoder(label).encoding
    .toUpperCase()
    .replace('WINDOWS', 'Windows')
    .replace('SHIFT', 'Shift')
    .replace('BIG', 'Big');
}

export function encodingText(encoding: string): string {
  return i18n._('Text in {encoding}.', { encoding: encodingName(encoding) });
}

/** Whether the encoding was told from the look of the bytes, which can mislead. */
export function isDoubtful(encoding: string | undefined): encoding is string {
  return encoding !== undefined && !/^utf/i.test(encoding);
}

/** For a text with unknown words in a doubtful encoding. */
export function assumedText(encoding: string): string {
  return i18n._(
    'The text was taken to be in {encoding}. If its letters look wrong, save the file as UTF-8.',
    { encoding: encodingName(encoding) },
  );
}
