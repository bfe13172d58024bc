import { crc32 } from 'node:zlib';
import type { Segment } from '../../core/host';
import type { Failure } from './batches';

/** Raise it when the bytes of an entry, or what they mean, change. */
export const FORMAT_VERSION = 2;

/** What indexing a batch gave. One folder has many spellings, so its rows and failures name no paths. */
export interface Entry {
  segments: Segment[];
  /** For each file of the batch, how many games it has, or why it has none. */
  outcomes: (number | Omit<Failure, 'path'>)[];
}

// The bytes are a checksum of the key and of all that follows it, the number of steps, the steps, and the rest as JSON.
const HEADER_BYTES = 8;
const checksumOf = (key: string, bytes: Buffer): number => crc32(bytes.subarray(4), crc32(key));

export function encodeEntry(key: string, { segments, outcomes }: Entry): Uint8Array {
  const steps = segments.at(0)?.steps ?? new Uint16Array();
  const bytes = Buffer.concat([
    Buffer.alloc(HEADER_BYTES),
    new Uint8Array(steps.buffer, steps.byteOffset, steps.byteLength),
    Buffer.from(JSON.stringify({ segments: segments.map((segment) => ({ ...segment, steps: undefined })), outcomes })),
  ]);
  bytes.writeUInt32LE(steps.length, 4);
  bytes.writeUInt32LE(checksumOf(key, bytes));
  return bytes;
}

/** Nothing unless these are the whole bytes that were made for this key. */
export function decodeEntry(key: string, { buffer, byteOffset, length }: Uint8Array): Entry | undefined {
  const bytes = Buffer.from(buffer, byteOffset, length);
  if (length <= HEADER_BYTES || bytes.readUInt32LE() !== checksumOf(key, bytes)) return undefined;
  const stepsEnd = HEADER_BYTES + 2 * bytes.readUInt32LE(4);
  const entry: Entry = JSON.parse(bytes.toString('utf8', stepsEnd));
  const steps = new Uint16Array(buffer.slice(byteOffset + HEADER_BYTES, byteOffset + stepsEnd));
  for (const segment of entry.segments) segment.steps = steps;
  return entry;
}

/** An error of the system, such as `EIO`, may be gone at the next try. */
export const isLasting = ({ outcomes }: Entry): boolean =>
  outcomes.every((outcome) => typeof outcome === 'number' || !outcome.code.startsWith('E'));
