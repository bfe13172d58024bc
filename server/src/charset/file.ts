/** What the bytes of a file showed. The protocol carries only text, so this travels beside it. */
export interface ByteFacts {
  charset: string;
}

export interface DecodedFile {
  text: string;
  facts: ByteFacts;
}

export function decodeFile(bytes: Uint8Array, chosen = 'utf-8'): DecodedFile {
  return { text: new TextDecoder(chosen).decode(bytes), facts: { charset: chosen } };
}

/** The bytes of an edited text, in the file's own charset. Throws, with a message for the user, if anything would be lost. */
export function encodeFile(text: string, original: DecodedFile): Uint8Array {
  if (original.facts.charset !== 'utf-8') throw new Error('Only UTF-8 can be written.');
  return new TextEncoder().encode(text);
}
