import fc from 'fast-check';
import assert from 'node:assert/strict';
import { drawFence } from '../../../server/src/core/diagram/fence';
import { CELL, Geometry } from '../../../server/src/core/diagram/geometry';
import { STYLES } from '../../../server/src/core/diagram/options';
import { renderSvg } from '../../../server/src/core/diagram/svg';
import { MARKS } from '../../../server/src/core/games/marks';
import { pointAt } from '../../../server/src/core/games/point';
import { damagedTexts } from '../../support/damage';
import { diagramOf, HOSTILE } from './support';

const draw = (text, options = {}) => renderSvg(diagramOf(text).scene, options);
const stones = (svg) =>
  [...svg.matchAll(/data-stone="(.)" data-point="(..)"/g)].map(([, color, point]) => color + point);
const texts = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
const grid = (svg) => /class="grid".*?<\/g>/.exec(svg)[0].match(/M[^M"]+/g);

/** Tags balance, attributes are quoted and unique, and text holds only what XML allows. */
function assertWellFormed(svg) {
  const open = [];
  const rest = svg.replace(/<(\/?)(\w+)((?: [\w-]+="[^"<&]*")*)(\/?)>/g, (_, closes, name, attributes, empty) => {
    const names = attributes.match(/ [\w-]+(?==")/g) ?? [];
    assert.equal(new Set(names).size, names.length, attributes);
    assert.doesNotMatch(name + attributes, /script|style| on\w+=|NaN|undefined|Infinity/);
    if (closes) assert.equal(open.pop(), name);
    else if (!empty) open.push(name);
    return '';
  });
  assert.deepEqual(open, []);
  assert.doesNotMatch(rest, /[<>]|&(?!amp;|lt;|gt;|quot;|#39;)|[^\P{Cc}\t\n]|\p{Cs}|[\ufffe\uffff]/u);
}

describe('SVG', () => {
  it('names each stone, and no hint', () => {
    const svg = draw('(;SZ[52]AB[aa][ZZ]AW[zA])', { hints: [{ point: pointAt(3, 3), color: 'B', main: true }] });
    assert.deepEqual(stones(svg), ['Baa', 'BZZ', 'WzA']);
    assert.match(svg, /class="hint main" data-hint="B"/);
  });

  it('is centred on its grid, and maps coordinates to points and back', () => {
    const side = fc.integer({ min: 1, max: 52 });
    const property = fc.property(side, side, fc.boolean(), (width, height, coordinates) => {
      const geometry = new Geometry({ width, height }, { coordinates });
      const [first, last] = [pointAt(0, 0), pointAt(width - 1, height - 1)];
      assert.equal(geometry.x(first) + geometry.x(last), geometry.width);
      assert.equal(geometry.y(first) + geometry.y(last), geometry.height);
      assert.equal(geometry.pointAt(geometry.x(last) + 19, geometry.y(last) - 19), last);
      assert.equal(geometry.pointAt(geometry.x(last) + CELL, geometry.y(last)), undefined);
      assert.equal(geometry.pointAt(geometry.x(first), geometry.y(first) - CELL), undefined);
      const svg = draw(`(;SZ[${width}:${height}])`, { coordinates });
      assert.ok(svg.includes(`viewBox="0 0 ${geometry.width} ${geometry.height}"`));
      assertWellFormed(svg);
    });
    fc.assert(property, {
      seed: 1,
      numRuns: 40,
      examples: [
        [1, 1, true],
        [1, 52, false],
      ],
    });
  });

  it('labels the columns without I, and the rows from the bottom', () => {
    assert.equal([...new Set(texts(draw('(;SZ[9:2])')))].join(''), 'ABCDEFGHJ21');
    assert.deepEqual(texts(draw('(;SZ[9:2])', { coordinates: false })), []);
  });

  it('draws every mark differently, in every style', () => {
    for (const style of STYLES) {
      const pictures = [undefined, ...MARKS.filter((mark) => mark !== 'check')].map((mark) =>
        renderSvg({ ...diagramOf('(;SZ[3])').scene, marks: mark ? { [mark]: [pointAt(1, 1)] } : {} }, { style }),
      );
      assert.equal(new Set(pictures).size, pictures.length);
      pictures.forEach(assertWellFormed);
    }
  });

  it('clears the grid behind a label', () => {
    assert.ok(grid(draw('(;SZ[3])')).includes('M50 90h80'));
    assert.deepEqual(grid(draw('(;SZ[3]LB[bb:a])')).slice(0, 4), [
      'M50 90h20',
      'M110 90h20',
      'M90 50v20',
      'M90 110v20',
    ]);
  });

  it('fits a long label in two lines', () => {
    const label = (text) => texts(draw(`(;SZ[1]LB[aa:${text}])`, { coordinates: false }));
    assert.deepEqual(label('12345678'), ['1234', '5678']);
    assert.deepEqual(label('key point'), ['key', 'point']);
    assert.deepEqual(label('1234567890'.repeat(1e5)), ['12345', '6789…']);
  });

  it('shows only what VW and the crop leave', () => {
    const text = '(;FF[4]SZ[9]AB[aa][bb][cc][ii]VW[aa][cc])';
    assert.deepEqual(stones(draw(text)), ['Baa', 'Bcc']);
    assert.match(draw(text), /viewBox="0 0 180 180"/);
    assert.deepEqual(stones(draw(text, { crop: { left: 1, top: -5, right: 99, bottom: 99 } })), ['Bcc']);
  });

  it('ends a line where it leaves the crop', () => {
    assert.match(draw('(;FF[4]VW[aa:cc]LN[aa:ia])'), /class="lines".*?d="M50 50L150 50"/);
    assert.match(draw('(;FF[4]VW[aa:cc]LN[ii:bb])'), /class="lines".*?d="M150 150L90 90"/);
  });

  it('draws whatever can be read of a damaged record', () => {
    const property = fc.property(
      damagedTexts,
      fc.constantFrom('', 'range=all', 'figure=1 crop=auto'),
      (text, options) => {
        const { svg, diagnostics } = drawFence(text, options, 1);
        if (svg) assertWellFormed(svg);
        else assert.notDeepEqual(diagnostics, []);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('prefers a label to a move number', () => {
    const numbers = [0, 1].map((column) => ({ point: pointAt(column, 0), number: column + 7 }));
    assert.deepEqual(texts(draw('(;SZ[3]AB[aa][ba]LB[ba:x])', { numbers, coordinates: false })), ['7', 'x']);
  });

  it('uses no colour in print', () => {
    const svg = draw('(;SZ[5];B[aa]AW[bb]TR[bb]SL[cc]AR[aa:ee]TB[dd]LB[ee:a]DD[ab])', { style: 'print' });
    for (const colour of svg.match(/#\w+/g)) assert.match(colour, /^#(..?)\1\1$/);
  });

  it('gives an id the same meaning in every diagram', () => {
    const definitions = ['(;SZ[3])', '(;SZ[19:9];B[aa])', '(;GM[3])'].flatMap((text) =>
      STYLES.flatMap((style) => draw(text, { style }).match(/<(\w+) id=.*?<\/\1>/g) ?? []),
    );
    assert.equal(new Set(definitions).size, new Set(definitions.map((text) => /id="(.*?)"/.exec(text)[1])).size);
  });

  it('keeps a full board small in the plain style', () => {
    assert.ok(draw('(;AB[aa:sj]AW[ak:ss])', { style: 'plain', coordinates: false }).length < 28_000);
  });

  it('draws chess without a font', () => {
    const svg = draw('(;GM[3];W[e2e4];B[f7f5];W[d1h5])', { coordinates: false });
    assert.equal(svg.match(/data-piece=/g).length, 32);
    assert.match(svg, /class="last-move".*class="check".*data-piece="Q" data-square="h5"/);
    assert.deepEqual([texts(svg), stones(svg)], [[], []]);
    assertWellFormed(svg);
  });

  it('keeps any label and caption as text', () => {
    const { scene } = diagramOf('(;SZ[3])');
    const property = fc.property(fc.string({ unit: 'binary', minLength: 1 }), (text) =>
      assertWellFormed(renderSvg({ ...scene, labels: [{ point: pointAt(1, 1), text }] }, { caption: [text] })),
    );
    fc.assert(property, { seed: 1, examples: [[HOSTILE], ['<'], ['\u0301']] });
  });
});
