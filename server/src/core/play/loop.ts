import type { Change } from '../edits/change';
import { playMove } from '../edits/play-move';
import { opponent } from '../games/game-type';
import { judge } from './answer';
import { EngineError } from './engine';
import { recordNames } from './names';
import { newsOf } from './news';
import { endedByPasses, type Ending, endingByRules, recordResult, resignationOf, scoredEnding } from './result';
import type { Computer, Display, Player, Players, Recorder } from './roles';
import type { Turn } from './turn';
import { undoMove } from './undo';

export interface PlayContext {
  recorder: Recorder;
  display: Display;
  players: Players;
  human: Player;
  computer: Computer;
  /** Stops the game, as `quit` does. */
  signal: AbortSignal;
}

const TAKEN_BACK = "The computer's move was taken back. Undo once more, or make this move for it.";

/** Plays until the game ends or someone stops it, and says how it ended. Throws if the computer or the record fails. */
export async function playGame(context: PlayContext): Promise<string> {
  const { recorder, players, signal } = context;
  let movesBefore = 0;
  let takenBack = false;
  while (!signal.aborted) {
    let interruption = signal;
    try {
      const turn = await recorder.read();
      interruption = AbortSignal.any(recorder.outdated ? [signal, recorder.outdated] : [signal]);
      // A computer that answered an undo at once would make it impossible to undo any further.
      if (turn.moves.length !== movesBefore) takenBack = turn.moves.length < movesBefore;
      movesBefore = turn.moves.length;
      if (takenBack && players.B === 'computer' && players.W === 'computer') break;

      const ending = await playTurn(context, turn, takenBack, interruption);
      if (ending === 'quit') break;
      if (ending && (await write(recorder, turn, (now) => recordResult(now, ending.result)))) return ending.message;
    } catch (error) {
      if (!interruption.aborted) throw error;
    }
  }
  return 'The game is stopped.';
}

async function playTurn(
  { recorder, display, players, human, computer }: PlayContext,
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
    if (word === 'undo' && !byComputer) {
      const refusal = await undo(recorder, players);
      if (!refusal) return undefined;
      await display.refuse(refusal);
      continue;
    }
    const verdict = judge(turn, answer);
    if ('move' in verdict) {
      await write(recorder, turn, (now) => {
        const { edits, offset } = playMove(now.record, now.node, color, verdict.move);
        // In one edit with the first move, so that a game with no move leaves no trace, and one undo removes both.
        return { edits: [...recordNames(now, players, computer), ...edits], offset };
      });
      return undefined;
    }
    // Asked again, an engine would only say the same.
    if (byComputer) throw new EngineError('engine-failed', `The engine made an illegal move. ${verdict.refusal}`);
    await display.refuse(verdict.refusal);
  }
}

/** Returns why nothing was undone, if so. */
async function undo(recorder: Recorder, players: Players): Promise<string | undefined> {
  for (;;) {
    const verdict = undoMove(await recorder.read(), players);
    if ('refusal' in verdict) return verdict.refusal;
    if (await recorder.apply(verdict.edits)) return undefined;
  }
}

/**
 * Applies a change, and works it out anew whenever the user's typing gets in first. It is done when `change` finds
 * nothing left to edit. False if an edit has changed the position, so that the change no longer fits.
 */
async function write(recorder: Recorder, turn: Turn, change: (turn: Turn) => Change): Promise<boolean> {
  for (let applied = false; ;) {
    const now = await recorder.read();
    if (now.key !== turn.key) return false;
    const { edits, offset } = change(now);
    if (edits.length === 0) {
      recorder.moveTo(offset);
      return true;
    }
    if (applied) throw new Error('The move was removed as soon as it was recorded.');
    applied = await recorder.apply(edits);
  }
}
