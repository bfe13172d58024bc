import { type Color, colorName } from '../../games/game-type';
import { EngineError } from '../engine';
import type { Computer } from '../roles';
import type { Turn } from '../turn';
import type { GtpPlayer } from './player';

/** The computer in Go: an engine for each side that it plays. Sides with one command share one process. */
export class GoEngines implements Computer {
  /** `fallback`, an engine that the user has named, counts a game between two humans. */
  constructor(
    private readonly sides: ReadonlyMap<Color, GtpPlayer>,
    private readonly fallback?: GtpPlayer,
  ) {}

  nameOf(color: Color): string {
    return this.engineOf(color).name;
  }

  async prepare(turn: Turn, signal: AbortSignal): Promise<void> {
    for (const color of this.sides.keys()) await this.use(color, (engine) => engine.prepare(turn, signal));
  }

  choose(turn: Turn, signal: AbortSignal): Promise<string> {
    return this.use(turn.color, (engine) => engine.choose(turn, signal));
  }

  /** Of two engines Black's counts, and White's if that one cannot. */
  async score(turn: Turn, signal: AbortSignal): Promise<string | undefined> {
    const [first = this.fallback, second] = new Set(this.sides.values());
    try {
      return await first?.score(turn, signal);
    } catch (error) {
      if (!second) throw error;
      return second.score(turn, signal);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.sides.values(), this.fallback].map((engine) => engine?.close()));
  }

  private engineOf(color: Color): GtpPlayer {
    const engine = this.sides.get(color);
    if (!engine) throw new Error(`No engine plays ${colorName(color)}.`);
    return engine;
  }

  /** Where two engines play, an error says whose it is. */
  private async use<T>(color: Color, task: (engine: GtpPlayer) => Promise<T>): Promise<T> {
    try {
      return await task(this.engineOf(color));
    } catch (error) {
      if (!(error instanceof EngineError) || new Set(this.sides.values()).size < 2) throw error;
      throw new EngineError(error.code, `${colorName(color)}: ${error.message}`);
    }
  }
}
