import { type GameType, PASS } from '../../games/game-type';
import { handicapPoints } from '../../games/go/handicap';
import type { Point } from '../../games/point';
import { plural } from '../../properties/info/reading';
import { ID } from '../../properties/lookup';
import type { GameRecord } from '../../record/game-record';
import { pointsOf } from '../../record/markup';
import { handicapOf, moveOf } from '../../record/moves';
import { addProperty, setProperty } from '../../record/property-edits';
import { breaksGame } from '../../syntax/fault';
import { type NodeId, NONE, ROOT } from '../../syntax/tree';
import type { Context } from '../context';
import { type Fix, guessedFix } from '../diagnostic';

/** A move on a handicap point within this many nodes shows that no stone stood there. */
const OPENING = 30;

/** What Black has before White first plays a stone on the main line. */
interface Opening {
  placed: number;
  played: number;
  /** The node of that stone, if there is one. */
  whiteNode?: NodeId;
}

/** Nothing if the game starts from a position with white stones. */
function openingOf(record: GameRecord, gameType: GameType): Opening | undefined {
  const { tree } = record;
  const placed = new Set<Point>();
  let played = 0;
  for (let node = ROOT; node !== NONE; node = tree.firstChild(node)) {
    if (tree.find(node, ID.AW) !== NONE) return undefined;
    if (tree.find(node, ID.AB) !== NONE) for (const point of pointsOf(tree, gameType, node, ID.AB)) placed.add(point);
    const move = moveOf(record, node);
    if (move?.move === PASS) continue;
    if (move?.color === 'W') return { placed: placed.size, played, whiteNode: node };
    if (move) played++;
  }
  return { placed: placed.size, played };
}

export function checkHandicap({ tree, record, infoNode: info, moves, report }: Context, gameType: GameType): void {
  const property = tree.find(info, ID.HA);
  const declared = property === NONE ? 0 : handicapOf(record, ROOT);
  if (declared < 2 && tree.find(ROOT, ID.AB) === NONE) return;
  const opening = openingOf(record, gameType);
  if (!opening) return;
  const { placed, played, whiteNode } = opening;
  // A file that is cut off may have lost its stones with the rest.
  if (whiteNode === undefined && tree.faults.some(breaksGame)) return;
  const declare = (stones: number): Fix => guessedFix(`Set HA[${stones}]`, setProperty(tree, info, 'HA', `${stones}`));

  if (declared < 2) {
    if (placed < 2) return;
    report('undeclared-handicap', tree.identifierSpan(tree.find(ROOT, ID.AB)), () => ({
      message: `Black starts with ${placed} stones and White with none. If they are a handicap, expected HA[${placed}].`,
      fixes: whiteNode !== undefined && played === 0 ? [declare(placed)] : [],
    }));
    return;
  }
  // Servers write the stones as setup, as moves, or the last of them as Black's first move.
  if (placed === declared || placed + played === declared) return;
  report('handicap-mismatch', tree.propertySpan(property), () => {
    const found = placed || played;
    const usual = placed + played === 0 ? handicapPoints(gameType.size, declared) : undefined;
    const isPlayedOn = (point: Point): boolean =>
      tree
        .pathTo(tree.lineEnd(ROOT))
        .slice(0, OPENING)
        .some((node) => moves.moveAt(node) === point);
    const stones = usual?.some(isPlayedOn)
      ? undefined
      : usual?.map((point) => `[${gameType.makePoint(point)}]`).join('');
    return {
      message: `HA says ${declared} handicap stones, but Black has ${found === 0 ? 'none' : plural(found, 'stone')} before White plays. HA places no stones; AB does.`,
      fixes: stones
        ? [
            guessedFix(
              'Add the usual handicap stones',
              addProperty(tree, info > (whiteNode ?? info) ? ROOT : info, `AB${stones}`),
            ),
          ]
        : [{ ...declare(found), manual: found < 2 }],
    };
  });
}
