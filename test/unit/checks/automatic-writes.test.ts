import fc from 'fast-check';
import iconv from 'iconv-lite';
import assert from 'node:assert/strict';
import { decodeFile, encodeFile } from '../../../server/src/core/charset/file';
import { repairText } from '../../../server/src/core/checks/fix';
import { formatText, styleOf } from '../../../server/src/core/edits/format';
import { refactor, REFACTORING_NAMES } from '../../../server/src/core/edits/refactorings';
import { parseRecord } from '../../../server/src/core/record/game-record';
import { applyEdits } from '../../../server/src/core/syntax/edit';
import { damagedRecords } from '../../support/damaged-records';
import { SEEDED } from '../../support/games';
import { coordinates, isCertain, isPass, readStrictly, sizeOf } from '../../support/strict-reader';

/** The bytes after a change, by the way that the command line takes. A refusal leaves them as they are. */
function written(bytes, change) {
  const file = decodeFile(bytes);
  const text = change(file);
  try {
    return Buffer.from(encodeFile(text, file));
  } catch (error) {
    assert.match(error.message, /^not written/);
    return bytes;
  }
}

/** In the charset that the record was really saved in. */
function read(bytes, codec) {
  const text = iconv.decode(bytes, codec);
  return text.includes('\ufffd') ? undefined : readStrictly(text);
}

function pointsOf(raw) {
  const [first, last = first] = raw.split(':').map(coordinates);
  const span = (axis) => {
    const least = Math.min(first[axis], last[axis]);
    return Array.from({ length: Math.abs(first[axis] - last[axis]) + 1 }, (_, step) => least + step);
  };
  return span(0).flatMap((column) => span(1).map((row) => [column, row]));
}

/** What a write must keep of each node. `place`, `rename` and `texts` say how a refactoring may change that. */
function contentOf(
  nodes,
  { place = (point) => point, rename = (id) => id, texts = ['C', 'N', 'GN', 'PB', 'PW'] } = {},
) {
  const size = sizeOf(nodes[0]);
  const placed = (id, raw) => pointsOf(raw).map((point) => `${rename(id)} ${place(point, size)}`);
  const words = (raws) => new Set(raws.join(' ').split(/\s+/).filter(Boolean));
  return nodes.map(({ parent, values }) => {
    const each = (ids, map) => ids.flatMap((id) => map(id, values[id] ?? [])).sort();
    return {
      parent,
      moves: each(['B', 'W'], (id, raws) => raws.flatMap((raw) => (isPass(raw, size) ? rename(id) : placed(id, raw)))),
      stones: each(['AB', 'AW', 'AE'], (id, raws) => [
        ...new Set(raws.filter(Boolean).flatMap((raw) => placed(id, raw))),
      ]),
      texts: each(texts, (id, raws) => [...words(raws)].map((word) => `${rename(id)} ${word}`)),
    };
  });
}

const itemsOf = (nodes) => contentOf(nodes).flatMap(({ moves, stones, texts }) => [...moves, ...stones, ...texts]);

/** Whether `all` has each of `some`, as often. */
function holds(all, some) {
  const left = [...all];
  return some.every((item) => left.includes(item) && left.splice(left.indexOf(item), 1));
}

const keeps = (change?) => (before, after) =>
  assert.deepEqual(contentOf(after, { texts: change?.texts }), contentOf(before, change));
const turns = (place) => keeps({ place: ([x, y], [columns, rows]) => place(x, y, columns - 1 - x, rows - 1 - y) });
const reorders = (before, after) => {
  assert.ok(after.length >= before.length);
  assert.deepEqual(itemsOf(after).sort(), itemsOf(before).sort());
};
const PARTNERS = { B: 'W', W: 'B', AB: 'AW', AW: 'AB', PB: 'PW', PW: 'PB' };

/** What each refactoring does to a record. The others keep all of it. */
const JUDGES = {
  'promote-variation': reorders,
  upgrade: reorders,
  'delete-variation': (before, after) => assert.ok(holds(itemsOf(before), itemsOf(after))),
  'rotate-clockwise': turns((x, _y, _right, below) => [below, x]),
  'rotate-anticlockwise': turns((_x, y, right) => [y, right]),
  'rotate-180': turns((_x, _y, right, below) => [right, below]),
  'mirror-left-right': turns((_x, y, right) => [right, y]),
  'mirror-top-bottom': turns((x, _y, _right, below) => [x, below]),
  'mirror-diagonal': turns((x, y) => [y, x]),
  'swap-colors': keeps({ rename: (id) => PARTNERS[id] ?? id }),
  'strip-comments': keeps({ texts: ['N', 'GN', 'PB', 'PW'] }),
};

const RUNS = { ...SEEDED, numRuns: SEEDED.numRuns * 5 };

/** Runs `check` on many records. It says whether the record was changed, as a fair share of them must be. */
function forManyRecords(check) {
  let changed = 0;
  const property = fc.property(damagedRecords, fc.noBias(fc.nat()), (record, random) => {
    try {
      if (check(record, random)) changed++;
    } catch (error) {
      throw new Error(`In ${record.codec}: ${JSON.stringify(iconv.decode(record.bytes, record.codec))}`, {
        cause: error,
      });
    }
  });
  fc.assert(property, RUNS);
  assert.ok(changed > RUNS.numRuns / 10, `Only ${changed} records were changed.`);
}

/** A record that is changed at all had a certain reading, and `judge` accepts the change. */
function checkWrite({ bytes, codec }, change, judge) {
  const result = written(bytes, change);
  if (result.equals(bytes)) return false;
  const before = read(bytes, codec);
  assert.ok(before && isCertain(before), 'A record in doubt was changed.');
  judge(before, read(result, codec));
  return true;
}

describe('on records with one slip, in several charsets', () => {
  it('safe fixes change only a certain game, and keep every node, move, stone and text', () =>
    forManyRecords((record) => checkWrite(record, ({ text, facts }) => repairText(text, { facts }).text, keeps())));

  it('refactorings change only a certain game, and only as they say', () =>
    forManyRecords(
      (record, random) =>
        REFACTORING_NAMES.filter((name) => {
          const change = ({ text, facts }) =>
            applyEdits(text, refactor(name, parseRecord(text), { facts, offset: random % text.length }).edits);
          return checkWrite(record, change, JUDGES[name] ?? keeps());
        }).length > 0,
    ));

  it('formatting changes only a valid game, and none of its values', () =>
    forManyRecords(({ bytes, codec }) => {
      const result = written(bytes, ({ text }) => formatText(text, styleOf('a.sgf', text)).text);
      if (result.equals(bytes)) return false;
      // White space cannot harm a misspelled identifier, an invalid byte or text outside the game.
      const capitals = (text) => text.replace(/[a-z\d]/g, (char) => `Z${'X'.repeat(char.charCodeAt(0) - 47)}`);
      const lenient = (each) => readStrictly(capitals(iconv.decode(each, codec)), /(?:(?!\(\s*;)[^])*/y);
      assert.ok(lenient(bytes), 'A broken record was changed.');
      assert.deepEqual(lenient(result), lenient(bytes));
      return true;
    }));

  it('unsafe fixes drop no move that the slip has spared', () =>
    forManyRecords(({ bytes, codec, sound, start, end }) => {
      const result = written(bytes, ({ text, facts }) => repairText(text, { facts, unsafe: true }).text);
      if (result.equals(bytes)) return false;
      const movesIn = (text) => [...text.matchAll(/(?<![A-Z])([BW])\s*\[(\w\w|)\]/g)];
      const name = ([, color, raw]) => color + (raw === 'tt' ? '' : raw);
      const spared = movesIn(sound).filter(({ 0: move, index }) => index > end || index + move.length < start);
      const after = read(result, codec);
      const kept =
        after && isCertain(after)
          ? after.flatMap(({ values }) => ['B', 'W'].flatMap((id) => (values[id] ?? []).map((raw) => ['', id, raw])))
          : movesIn(iconv.decode(result, codec));
      assert.ok(holds(kept.map(name), spared.map(name)), iconv.decode(result, codec));
      return true;
    }));
});
