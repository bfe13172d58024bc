import type { GameType } from '../game-type';
import type { BoardSize } from '../point';
import { GoNotation } from './notation';
import { ReplayBoard } from './replay-board';
import { readRuleSet } from './rules';

class Go extends GoNotation implements GameType {
  readonly id = 'go';
  readonly firstPlayer = 'B';

  newBoard(rules?: string): ReplayBoard {
    return new ReplayBoard(this.size, readRuleSet(rules ?? ''));
  }
}

export const goType = (size: BoardSize): GameType => new Go(size);
