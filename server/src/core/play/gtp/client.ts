import { quote } from '../../properties/text';
import type { EngineProcess } from '../engine';

export interface GtpReply {
  ok: boolean;
  text: string;
}

/** The part of a sentence that says why a command failed. */
export const refusalOf = (command: string, { text }: GtpReply): string =>
  `it refused ${quote(command, 100)} with ${quote(text, 200)}`;

/** Speaks version 2 of the Go Text Protocol to a running engine. */
export class GtpClient {
  constructor(private readonly process: EngineProcess) {}

  /** A reply starts a line with `=` or `?` and ends with an empty one. Some engines print a banner before it. */
  send(command: string, signal: AbortSignal): Promise<GtpReply> {
    const lines: string[] = [];
    const read = (line: string): GtpReply | undefined => {
      if (lines.length > 0 && line === '')
        return { ok: lines[0][0] === '=', text: lines.join('\n').replace(/^.\d*/, '').trim() };
      if (lines.length > 0 || /^[=?]\d*(?:\s|$)/.test(line)) lines.push(line);
      return undefined;
    };
    this.process.send(command);
    return this.process.receive(command, read, signal);
  }

  close(): Promise<void> {
    this.process.send('quit');
    return this.process.close();
  }
}
