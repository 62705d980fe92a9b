// A class and all that was collected from it, as one file.

import * as v from 'valibot';
import { type Collected, collectedSchema } from './collection.ts';
import { CLASSES, type ClassDocument } from './document.ts';

const FORMAT = 'baccarat-lab-class';
const VERSION = 1;
export const LARGEST_CLASS_FILE = 50_000_000;

export interface ClassFile {
  document: ClassDocument;
  collected: readonly Collected[];
}

export type ClassFileFlaw = 'too-large' | 'not-a-class' | 'newer' | 'damaged';

export function writeClassFile({ document, collected }: ClassFile): string {
  const file = { format: FORMAT, version: VERSION, class: CLASSES.write?.(document), collected };
  return `${JSON.stringify(file)}\n`;
}

const envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(FORMAT),
    version: v.number(),
    class: v.optional(v.unknown()),
    collected: v.optional(v.unknown()),
  }),
);

export function readClassFile(text: string): ClassFile | ClassFileFlaw {
  // Parsing any other JSON of this size could take more memory than the page has.
  if (!text.slice(0, 100).includes(FORMAT)) return 'not-a-class';
  const file = v.safeParse(envelope, text);
  if (!file.success) return 'damaged';
  if (file.output.version > VERSION) return 'newer';
  const document = CLASSES.read(file.output.class, file.output.version);
  const collected = v.safeParse(v.array(collectedSchema), file.output.collected, {
    abortEarly: true,
  });
  return document && collected.success ? { document, collected: collected.output } : 'damaged';
}
