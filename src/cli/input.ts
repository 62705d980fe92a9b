import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { messageOf } from '../text/quote.ts';
import { UsageError } from './command.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** A file's bytes, or standard input's for `-`. Undefined if there are more than `most`. */
export async function readInput(path: string, most: number): Promise<Uint8Array | undefined> {
  try {
    if (path !== '-' && (await stat(path)).size > most) return undefined;
    const stream =
      path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > most) return undefined;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new UsageError(`Cannot open "${path}": ${cause}.`);
  }
}
