import { MAX_SIDE } from '../../games/point';
import { GO } from '../../games/registry';
import { readBoardSize } from '../../properties/header';
import { quote } from '../../properties/text';
import { insert, replace } from '../../syntax/edit';
import type { ValueId } from '../../syntax/tree';
import type { Context } from '../context';
import { type Fix, guessedFix, manualFix, safeFix } from '../diagnostic';
import { checkFormat } from '../properties/identifiers';

export function checkSize(context: Context, value: ValueId): void {
  const { tree, record, report } = context;
  const raw = tree.raw(value);
  const span = tree.valueSpan(value);
  const size = readBoardSize(raw, record.gameCode);
  const isGo = record.gameCode === GO;
  if (size === 'invalid') {
    // `9 lines` most likely means 9.
    const digits = /^\D*(\d+)\D*$/.exec(raw)?.[1];
    const meant =
      digits && !raw.includes('-') && readBoardSize(digits, record.gameCode) !== 'invalid' ? digits : undefined;
    const fix = (meant ? guessedFix : manualFix)(`Change to SZ[${meant ?? 19}]`, replace(span, meant ?? '19'));
    report('bad-size', span, () => ({
      message: `Expected a board size ${isGo ? `from 1 to ${MAX_SIDE}` : 'from 1 up'}, such as 19 or 9:13, found ${quote(raw)}.`,
      fixes: isGo ? [fix] : [],
    }));
    return;
  }
  const { columns, rows } = size;
  const standard = columns === rows ? `${columns}` : `${columns}:${rows}`;
  const fixes = (make: typeof safeFix): Fix[] => [make(`Change to SZ[${standard}]`, replace(span, standard))];
  if (!/^\+?\d+(?::\+?\d+)?$/.test(raw))
    report('bad-size', span, () => ({
      message: `Expected the board size as ${standard}, found ${quote(raw)}.`,
      fixes: fixes(guessedFix),
    }));
  else if (columns === rows && raw.includes(':'))
    report('square-size', span, () => ({
      message: `A square board takes one number: expected SZ[${standard}].`,
      fixes: fixes(safeFix),
    }));
  if (columns !== rows) checkFormat(context, 4, span, 'A rectangular board');
  else if (isGo && columns > 19) checkFormat(context, 4, span, 'A board above 19x19');
}

export function reportMissingVersion({ tree, report }: Context, value: ValueId): void {
  report('missing-version', tree.valueSpan(value), () => ({
    message: 'Expected a name, a colon and a version in AP; the version may be empty.',
    fixes: [guessedFix('Add the colon', insert(tree.valueEnd(value), ':'))],
  }));
}
