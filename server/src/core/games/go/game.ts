import type { Game } from '../game';
import type { BoardSize } from '../point';
import { ReplayBoard } from './replay-board';
import { GoNotation } from './notation';
import { readRuleSet } from './rules';

class Go extends GoNotation implements Game {
  readonly id = 'go';
  readonly firstPlayer = 'B';

  newBoard(rules?: string): ReplayBoard {
    return new ReplayBoard(this.size, readRuleSet(rules ?? ''));
  }
}

export const goGame = (size: BoardSize): Game => new Go(size);
