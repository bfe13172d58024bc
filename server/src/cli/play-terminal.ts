import { createInterface, type Interface } from 'node:readline';
import { colorName, type Display, type Player, renderAscii, sceneAt, type Turn } from '../core/host';
import { print, printable } from './terminal';

export const say = (sentence: string): Promise<void> | undefined => print(`${printable(sentence)}\n`);

export const reportProgress = (message: string): void =>
  void process.stderr.write(`Starting the engine: ${printable(message)}\n`);

/** The board in ASCII on standard output, and a human who types on standard input. */
export class Terminal implements Display, Player {
  private input: Interface | undefined;
  private lines: AsyncIterator<string> | undefined;

  async update({ record, gameType, node, board, moves }: Turn, news: string, thinking: boolean): Promise<void> {
    const scene = sceneAt(record, gameType, node, board);
    const last = moves.at(-1);
    const captures = `Captures: Black ${scene.captures.B}, White ${scene.captures.W}`;
    const caption = [captures];
    if (last && last.move >= 0)
      caption.unshift(`Move ${scene.moveNumber}: ${colorName(last.color)} ${gameType.moveName(last.move)}`);
    await print(`\n${printable(renderAscii(scene, { caption }))}`);
    if (news) await say(news);
    if (thinking && process.stderr.isTTY) process.stderr.write(`The computer is thinking…\n`);
  }

  async refuse(reason: string): Promise<void> {
    await say(reason);
  }

  /** The end of the input counts as `quit`. */
  async choose({ color }: Turn, signal: AbortSignal): Promise<string> {
    this.input ??= createInterface({ input: process.stdin, terminal: false, signal });
    this.lines ??= this.input[Symbol.asyncIterator]();
    for (;;) {
      await print(`${colorName(color)} to play:${process.stdin.isTTY ? ' ' : '\n'}`);
      const { done, value } = await this.lines.next();
      if (done && process.stdin.isTTY) await print('\n');
      if (done) return 'quit';
      if (value.trim() !== '') return value;
    }
  }

  close(): void {
    this.input?.close();
    if (this.input) process.stdin.destroy();
  }
}
