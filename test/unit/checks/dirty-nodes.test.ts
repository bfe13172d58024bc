import fc from 'fast-check';
import assert from 'node:assert/strict';
import { checkGame } from '../../../server/src/core/checks/check';
import { DirtyNodes } from '../../../server/src/core/checks/dirty-nodes';
import { parseRecord, reparseRecord } from '../../../server/src/core/record/game-record';
import { applyEdits } from '../../../server/src/core/syntax/edit';
import { editOfSlip, slips } from '../../support/damage';
import { branchingTexts, SEEDED } from '../../support/games';

function diagnosticsOf(record) {
  const found: unknown[] = [];
  checkGame(record, undefined, (code, { start, end }, describe) => {
    const { message, related } = describe();
    found.push({ code, start, end, message, related });
  });
  return found;
}

function open(text) {
  const record = parseRecord(text);
  diagnosticsOf(record);
  return record;
}

function edited({ tree }, edit) {
  const earlier = { tree, head: edit.start, tail: tree.text.length - edit.end };
  return reparseRecord(applyEdits(tree.text, [edit]), earlier);
}

/** Replaces `{old|new}` in an open game, and gives the codes of its problems. */
function check(marked) {
  const { 1: old, 2: text, index: start } = /\{(.*)\|(.*)\}/.exec(marked)!;
  const record = edited(open(marked.replace(/\{.*\}/, old)), { start, end: start + old.length, text });
  const diagnostics = diagnosticsOf(record);
  assert.deepEqual(diagnostics, diagnosticsOf(parseRecord(record.tree.text)));
  return diagnostics.map(({ code }) => code);
}

describe('checking an edited game', () => {
  it('visits the edited variation, the problems and the main line, with their ancestors and siblings', () => {
    const text = '(;SZ[9](;B[aa])(;B[bb];W[cc];B[dd])(;B[ee];W[ff];B[gg])(;B[hh];W[hh];B[ii];W[ab]))';
    const start = text.indexOf('gg');
    const record = edited(open(text), { start, end: start + 2, text: 'gh' });
    const { nodes, count } = new DirtyNodes(record);
    const visited = [...nodes.subarray(1, count)].map((node) =>
      record.tree.text.substr(record.tree.nodeStart(node) + 3, 2),
    );
    assert.equal(visited.join(' '), 'aa bb ee ff gh hh hh ii');
  });

  it('moves a problem that is told once a game to its next place', () => {
    assert.deepEqual(check('(;SZ[9](;B[aa];W[bb]{ZZ[1]|})(;B[cc];W[dd];B[ee]ZZ[2]))'), ['unknown-property']);
  });

  it('judges other variations by rules that were typed below the root', () => {
    const suicide = ';B[ab];W[ee];B[ba];W[aa]';
    const marked = `(;SZ[9](;B[ii];W[hh]{RU[Tromp-Taylor]|})(;B[gg];W[ff]${suicide}))`;
    assert.deepEqual(check(marked), ['suicide']);
  });

  it('finds what a whole check finds, after any edits', () => {
    let spared = 0;
    fc.assert(
      fc.property(
        branchingTexts,
        fc.array(fc.tuple(slips, fc.boolean()), { maxLength: 40, size: 'max' }),
        (text, list) => {
          let record = open(text);
          for (const [slip, isChecked] of list) {
            const next = edited(record, editOfSlip(record.tree.text, slip));
            if (isChecked && next.tree.nodeCount > 0) {
              if (new DirtyNodes(next).count < next.tree.nodeCount) spared++;
              assert.deepEqual(diagnosticsOf(next), diagnosticsOf(parseRecord(next.tree.text)));
            }
            // Many slips on top of each other would leave no game to speak of.
            if (next.tree.faults.length < 2 && next.tree.nodeCount >= record.tree.nodeCount - 2) record = next;
          }
        },
      ),
      SEEDED,
    );
    assert.ok(spared > SEEDED.numRuns, `only ${spared} checks left out a node`);
  });
});
