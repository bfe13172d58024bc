import { PASS } from '../../server/src/core/games/game-type';
import { goType } from '../../server/src/core/games/go/type';
import { columnOf, pointAt, rowOf } from '../../server/src/core/games/point';

const WORDS =
  'Black White should cut here (but see below) the corner lives in ko thick shape 布石 死活 행마 déjà x\\] ;'.split(
    ' ',
  );
const game = goType({ columns: 19, rows: 19 });

/** Five seeded files, shaped like those that users bring. Every move is legal. */
export function makeWorkloads(seed, scale) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const anyPoint = () => pointAt(below(19), below(19));
  const near = (point) =>
    pointAt(
      ...([columnOf, rowOf].map((of) => Math.min(18, Math.max(0, of(point) + below(5) - 2))) as [number, number]),
    );
  const comment = (words) => `C[${Array.from({ length: words }, () => WORDS[below(WORDS.length)]).join(' ')}]`;
  const root = (number) =>
    `;GM[1]FF[4]CA[UTF-8]SZ[19]KM[6.5]RU[Japanese]PB[Black ${number}]PW[White ${number}]BR[2d]WR[5d]DT[2019-1${below(3)}-2${below(9)}]RE[B+${below(9)}.5]`;
  const newLine = () => ({ board: game.newBoard(), color: 'B', last: anyPoint() });

  /** Play mostly answers the last move, so that there are fights and captures. */
  function move(line, taken = []) {
    const { board, color } = line;
    let point = PASS;
    for (let attempt = 0; attempt < 200 && point === PASS; attempt++) {
      const candidate = attempt < 4 ? near(line.last) : anyPoint();
      if (board.pieceAt(candidate) === '.' && !taken.includes(candidate) && board.isLegal(color, candidate))
        point = line.last = candidate;
    }
    board.play(color, point);
    taken.push(point);
    line.color = color === 'B' ? 'W' : 'B';
    return `;${color}[${game.makeMove(point)}]`;
  }

  function moves(count, decorate) {
    let line = newLine();
    return Array.from({ length: count }, (_, index) => {
      const isFull = index > 0 && index % 300 === 0;
      if (isFull) line = newLine();
      return decorate((isFull ? ';AE[aa:ss]' : '') + move(line), index);
    }).join('');
  }

  function branch(line, budget, siblings) {
    const length = budget < 8 ? budget : 1 + below(5);
    let text = Array.from({ length }, (_, index) => move(line, index === 0 ? siblings : [])).join('');
    if (below(2) === 0) text += comment(5 + below(25));
    if (below(4) === 0)
      text += `LB[${game.makePoint(pointAt(below(19), 3))}:A][${game.makePoint(pointAt(below(19), 9))}:B]`;
    const count = length < budget ? 2 + below(2) : 0;
    const taken = [];
    for (let index = 0; index < count; index++) {
      line.board.save();
      text += `\n(${branch({ ...line }, Math.floor((budget - length + index) / count), taken)})`;
      line.board.restore();
    }
    return text;
  }

  const record = (number) =>
    `(${root(number)}\n${moves(180 + below(100), (text, index) => text + (index % 10 === 9 ? '\n' : ''))})\n`;
  const depth = 20_000 * scale;
  return {
    game: `(${root(0)}\n${moves(250, (text, index) => `${text}${index % 6 === 0 ? comment(20) : ''}\n`)})\n`,
    review: `(${root(0)}${moves(250, (text) => text + comment(1500 * scale))})`,
    dictionary: `(${root(0)}${branch(newLine(), 100_000 * scale, [])})\n`,
    collection: Array.from({ length: 10_000 * scale }, (_, number) => record(number)).join(''),
    nested: `(${root(0)}${moves(depth, (text) => `\n(${text}`)}${')'.repeat(depth)})\n`,
  };
}
