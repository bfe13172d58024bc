import type { Game } from '../game';
import type { BoardSize } from '../point';
import { GoBoard } from './board';
import { GoNotation } from './notation';
import { readRuleSet } from './rules';

class Go extends GoNotation implements Game {
  readonly id = 'go';
  readonly firstPlayer = 'B';

  newBoard(rules?: string): GoBoard {
    return new GoBoard(this.size, readRuleSet(rules ?? ''));
  }
}

export const goGame = (size: BoardSize): Game => new Go(size);
