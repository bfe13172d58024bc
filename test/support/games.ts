import fc from 'fast-check';
import { goType } from '../../server/src/core/games/go/type';
import { pointAt } from '../../server/src/core/games/point';

const SIZES = [
  [5, 5],
  [9, 9],
  [19, 19],
  [7, 4],
  [21, 21],
  [30, 27],
];
const WORDS = [
  'good',
  'a\\]',
  '\\\\',
  '(see',
  'it)',
  ';',
  ':',
  '[',
  '定石',
  'é',
  '😀',
  '  ',
  '\t',
  '\n',
  '\\\n',
  '\n\n',
];
const GAPS = { none: [''], lines: ['', '', '\n'], wild: ['', '', ' ', '\n', '\n\n', '\t', '\n   ', '  \n'] };

/** Everything follows from the seed. `budget` is about the number of nodes a game, and is what shrinks. */
function makeText(seed, games, budget) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (choices) => choices[below(choices.length)];
  const oneIn = (odds) => below(odds) === 0;
  const gaps = pick(Object.values(GAPS));
  const gap = () => pick(gaps);
  const property = (id, values) => `${id}${oneIn(9) ? gap() : ''}${values.map((raw) => `[${raw}]${gap()}`).join('')}`;
  const prose = () => Array.from({ length: 1 + below(6) }, () => pick(WORDS)).join(' ') + 'x';

  function makeGame() {
    const [columns, rows] = pick(SIZES);
    const game = goType({ columns, rows });
    const board = game.newBoard('Japanese');
    const nestsEveryMove = oneIn(6);
    // Play keeps to a corner half of the time, so that stones get captured.
    const reach = pick([4, 52]);
    const point = () => pointAt(below(Math.min(columns, reach)), below(Math.min(rows, reach)));
    const points = (count) => [...new Set(Array.from({ length: count }, point))];
    const names = (list) => list.map((each) => game.makePoint(each));
    let left = budget;

    function setup() {
      const chosen = points(2 + below(7));
      const parts = ['AB', 'AW', 'AE'].map((id, index) => {
        const own = chosen.filter((_, place) => place % 3 === index);
        for (const each of own) board.place(each, { AB: 'B', AW: 'W' }[id]);
        return own.length > 0 ? property(id, names(own)) : '';
      });
      return parts.join('') + (oneIn(3) ? property('PL', [pick(['B', 'W'])]) : '');
    }

    function move(color) {
      const legal = points(6).find((each) => board.pieceAt(each) === '.' && !board.whyIllegal(color, each));
      const played = legal === undefined || oneIn(25) ? 0 : legal;
      board.play(color, played);
      const raw = played === 0 && columns <= 19 && oneIn(2) ? 'tt' : game.makeMove(played);
      return property(color, [raw]) + (oneIn(9) ? property(`${color}L`, [below(600)]) : '');
    }

    function extras() {
      const [from, to] = names(points(4));
      const choices = [
        () => property('C', [prose()]),
        () => property('C', [prose()]),
        () => property('N', [pick(['Ko', 'The end', 'a\\]b'])]),
        () => property(pick(['TR', 'SQ', 'CR', 'MA']), names(points(5))),
        () => property(pick(['SL', 'DD', 'VW', 'TB', 'TW']), [pick(['aa:bc', 'ba:db', 'ab:ad'])]),
        () => property('LB', [`${from}:${pick(['A', '12', 'a\\:b'])}`]),
        () => (to ? property(pick(['AR', 'LN']), [`${from}:${to}`]) : ''),
        () => property(pick(['GB', 'GW', 'HO']), [1]) + property('V', [pick(['-3.5', '0', '12'])]),
        () => property('SBKV', [pick(['50', '38.25'])]),
      ];
      return oneIn(3) ? pick(choices)() : '';
    }

    /** The nodes that follow, to the end of the line or through its variations. */
    function line(color, isFirst) {
      let text = '';
      for (let due = isFirst; due || (left > 0 && !oneIn(12)); due = false) {
        if (!due && oneIn(5)) return text + variations(color, 2 + below(2));
        if (!due && nestsEveryMove) return text + variations(color, 1);
        left--;
        const isSetup = oneIn(12);
        text += `;${oneIn(9) ? gap() : ''}${isSetup ? setup() : move(color)}${extras()}`;
        if (!isSetup) color = color === 'B' ? 'W' : 'B';
      }
      return text;
    }

    function variations(color, count) {
      let text = '';
      for (let made = 0; made < count; made++) {
        board.save();
        text += `(${oneIn(9) ? gap() : ''}${line(color, true)})${gap()}`;
        board.restore();
      }
      return text;
    }

    const root = [
      property('FF', [4]),
      property('GM', [1]),
      property('CA', ['UTF-8']),
      property('SZ', [columns === rows ? columns : `${columns}:${rows}`]),
      oneIn(2) ? property('PB', ['Black']) + property('PW', ['White']) + property('BR', ['3d']) : '',
      oneIn(2) ? property('KM', [pick(['6.5', '0', '-2'])]) + property('RE', [pick(['B+R', 'W+2.5', '0'])]) : '',
      oneIn(2) ? property('DT', ['2020-02-29']) : '',
      oneIn(3) ? setup() : '',
      extras(),
    ];
    return `(;${root.join('')}${line('B', false)})`;
  }

  const text = gap() + Array.from({ length: games }, () => makeGame() + gap()).join('');
  return text.replaceAll('\n', pick(['\n', '\n', '\r\n']));
}

const texts = (maxGames) =>
  fc
    .tuple(fc.noBias(fc.nat()), fc.integer({ min: 1, max: maxGames }), fc.nat(40))
    .map(([seed, games, budget]) => makeText(seed, games, budget));

/** One valid FF[4] Go game: variations, legal moves, setup, markup, escapes, and varied white space and line ends. */
export const gameTexts = texts(1);
/** One with several variations. */
export const branchingTexts = gameTexts.filter((text) => text.split(/\(\s*;/).length > 6);
/** One to three such games. */
export const collectionTexts = texts(3);

/** Parameters for `fc.assert`. SGF_SEED and SGF_RUNS make a longer or a different run. */
export const SEEDED = { seed: Number(process.env.SGF_SEED ?? 1), numRuns: Number(process.env.SGF_RUNS ?? 200) };
