import type { Change } from '../edits/change';
import { playMove } from '../edits/play-move';
import { opponent } from '../games/game';
import { judge } from './answer';
import { newsOf } from './news';
import { endedByPasses, type Ending, endingByRules, recordResult, resignationOf, scoredEnding } from './result';
import type { Computer, Display, GameRecord, Player, Players } from './roles';
import type { Turn } from './turn';

export interface Table {
  record: GameRecord;
  display: Display;
  players: Players;
  human: Player;
  computer: Computer;
  /** Stops the game, as `quit` does. */
  signal: AbortSignal;
}

const TAKEN_BACK = "The computer's move was taken back. Undo once more, or make this move for it.";

/** Plays until the game ends or someone stops it, and says how it ended. Throws if the computer or the record fails. */
export async function playGame(table: Table): Promise<string> {
  const { record, players, signal } = table;
  let movesBefore = 0;
  let takenBack = false;
  while (!signal.aborted) {
    let interruption = signal;
    try {
      const turn = await record.read();
      interruption = AbortSignal.any(record.outdated ? [signal, record.outdated] : [signal]);
      // A computer that answered an undo at once would make it impossible to undo any further.
      if (turn.moves.length !== movesBefore) takenBack = turn.moves.length < movesBefore;
      movesBefore = turn.moves.length;
      if (takenBack && players.B === 'computer' && players.W === 'computer') break;

      const ending = await playTurn(table, turn, takenBack, interruption);
      if (ending === 'quit') break;
      if (ending && (await write(record, turn, (now) => recordResult(now, ending.result)))) return ending.message;
    } catch (error) {
      if (!interruption.aborted) throw error;
    }
  }
  return 'The game is stopped.';
}

async function playTurn(
  { record, display, players, human, computer }: Table,
  turn: Turn,
  takenBack: boolean,
  signal: AbortSignal,
): Promise<Ending | 'quit' | undefined> {
  const { color } = turn;
  const ending = endingByRules(turn);
  const scoring = endedByPasses(turn);
  const standIn = takenBack && players[color] === 'computer';
  const byComputer = players[color] === 'computer' && !standIn;
  await display.update(turn, ending ? '' : standIn ? TAKEN_BACK : newsOf(turn), !ending && (byComputer || scoring));
  if (ending) return ending;
  if (scoring) return scoredEnding(turn, computer, signal);

  for (;;) {
    const answer = await (byComputer ? computer : human).choose(turn, signal);
    const word = String(answer).trim().toLowerCase();
    if (word === 'quit' && !byComputer) return 'quit';
    if (word === 'resign') return resignationOf(standIn ? opponent(color) : color);
    const verdict = judge(turn, answer);
    if ('move' in verdict) {
      await write(record, turn, ({ kifu, node }) => playMove(kifu, node, color, verdict.move));
      return undefined;
    }
    // Asked again, an engine would only say the same.
    if (byComputer) throw new Error(`The engine made an illegal move. ${verdict.refusal}`);
    await display.refuse(verdict.refusal);
  }
}

/**
 * Brings the record to the state in which `change` finds nothing left to edit, whatever is typed into it meanwhile.
 * False if the turn is no longer the one that the change was meant for.
 */
async function write(record: GameRecord, turn: Turn, change: (turn: Turn) => Change): Promise<boolean> {
  for (let applied = false; ;) {
    const now = await record.read();
    if (now.key !== turn.key) return false;
    const { edits, offset } = change(now);
    if (edits.length === 0) {
      record.moveTo(offset);
      return true;
    }
    if (applied) throw new Error('The move was removed as soon as it was recorded.');
    applied = await record.apply(edits);
  }
}
