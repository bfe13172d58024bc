import { type Color, colorName, opponent, PASS } from '../../games/game-type';
import type { RuleSet } from '../../games/go/rules';
import { type InfoValues, readInfoValue } from '../../properties/info/readers';
import { plural } from '../../properties/info/reading';
import { ID } from '../../properties/lookup';
import { rawOf, singleValue } from '../../properties/node-values';
import { moveOf } from '../../record/moves';
import type { Span } from '../../syntax/edit';
import { type NodeId, ROOT } from '../../syntax/tree';
import type { Context } from '../context';

/** No even game gives a larger komi in stones. */
const MOST_KOMI_STONES = 4;

function infoValue<Id extends keyof InfoValues>({ record }: Context, node: NodeId, id: Id): InfoValues[Id] | undefined {
  const raw = rawOf(record.tree, node, ID[id]);
  return raw === undefined ? undefined : readInfoValue(record, id, raw);
}

const spanOf = ({ tree }: Context, node: NodeId, id: string): Span => tree.valueSpan(singleValue(tree, node, ID[id]));

function checkResignation(context: Context, info: NodeId, loser: Color): void {
  const { tree, record, moves, report } = context;
  let node = tree.lineEnd(ROOT);
  while (node > ROOT && !moves.colorAt(node)) node = tree.parent(node);
  // Some programs record the resignation itself as a pass, or as a move with no reading.
  if (moves.colorAt(node) !== loser || moves.moveAt(node) <= PASS || record.isBroken) return;
  report('resigner-moved-last', spanOf(context, info, 'RE'), () => {
    const last = moveOf(record, node);
    return {
      message: `${colorName(loser)} resigned, but also made the last move. The winner may be wrong, or a move may be missing.`,
      related: last && { ...tree.propertySpan(last.property), message: 'The last move.' },
    };
  });
}

/** The button is worth half a point. A count in stones, which the numbers do not always show, goes by halves too. */
const countsHalves = (rules: RuleSet | undefined, komi: number): boolean =>
  rules !== undefined && (rules.button || (rules.name === 'Chinese' && Math.abs(komi) <= MOST_KOMI_STONES));

/** The board gives whole points under any rules, and so does what White gets for a handicap. */
function checkMargin(context: Context, info: NodeId, winner: Color, margin: number): void {
  const komi = infoValue(context, info, 'KM');
  if (komi === undefined) return;
  const onBoard = winner === 'B' ? margin + komi : margin - komi;
  const isMultipleOf = (step: number): boolean => Math.abs(onBoard - step * Math.round(onBoard / step)) < 1e-6;
  if (isMultipleOf(1) || (isMultipleOf(0.5) && countsHalves(infoValue(context, info, 'RU'), komi))) return;
  // Where White wins a tie, that is written as half a point.
  if (winner === 'W' && margin === 0.5 && Number.isInteger(komi)) return;
  context.report('unreachable-margin', spanOf(context, info, 'RE'), () => ({
    message: `With a komi of ${komi}, no count gives a win by ${plural(margin, 'point')}. The result or the komi may be wrong.`,
    related: { ...spanOf(context, info, 'KM'), message: 'The komi.' },
  }));
}

/** Holds the result of a Go game against its main line and its komi. A draw is left alone: it also stands for a triple ko. */
export function checkResult(context: Context): void {
  const info = context.infoNode;
  const result = infoValue(context, info, 'RE');
  if (result?.by === 'resignation') checkResignation(context, info, opponent(result.winner));
  else if (result?.by === 'points') checkMargin(context, info, result.winner, result.margin);
}
