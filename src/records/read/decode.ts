import { Unreadable } from '../recording.ts';

const SNIFFED_BYTES = 65_536;
const CHINESE_RESULTS = /[庄莊闲閒閑]/g;

export function startsWith(bytes: Uint8Array, ...start: number[]): boolean {
  return start.every((byte, index) => bytes[index] === byte);
}

function decodeAs(encoding: string, bytes: Uint8Array, fatal = false): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** By its mark, or else by the zero byte that it gives every ASCII character. */
function utf16Kind(head: Uint8Array): string | undefined {
  if (startsWith(head, 0xff, 0xfe)) return 'UTF-16LE';
  if (startsWith(head, 0xfe, 0xff)) return 'UTF-16BE';
  const zeros = [0, 0];
  head.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.abs(zeros[0] - zeros[1]) <= head.length / 8) return undefined;
  return zeros[1] > zeros[0] ? 'UTF-16LE' : 'UTF-16BE';
}

/** What is not UTF-8 is Windows-1252, unless another reading shows results in Chinese. */
function olderKind(head: Uint8Array): string {
  const showsChinese = (encoding: string): boolean =>
    (decodeAs(encoding, head)?.match(CHINESE_RESULTS)?.length ?? 0) > 1;
  return ['UTF-16LE', 'UTF-16BE', 'GB18030', 'Big5'].find(showsChinese) ?? 'Windows-1252';
}

export function decode(bytes: Uint8Array): { text: string; encoding: string } {
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw new Unreadable('It is an old or locked Office file. Save it as plain xlsx or as CSV.');
  }
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const marked = startsWith(bytes, 0xef, 0xbb, 0xbf);
  let encoding = utf16Kind(head) ?? 'UTF-8';
  let text = decodeAs(encoding, bytes, encoding === 'UTF-8' && !marked);
  text ??= decodeAs((encoding = olderKind(head)), bytes) ?? '';

  const start = text.slice(0, SNIFFED_BYTES);
  const controls = start.match(/(?![\s\x80-\x9f])\p{Cc}/gu)?.length ?? 0;
  if (controls > 2 + start.length / 20 || /^(%PDF-|\{\\rtf)/.test(start)) {
    throw new Unreadable('It is not plain text, CSV, TSV, JSON or xlsx.');
  }
  return { text, encoding };
}
