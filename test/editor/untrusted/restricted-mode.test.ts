import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { openFile } from '../support';
import { assertMainFeatures, FAULTY_GAME } from '../support/features';

describe('an untrusted workspace', () => {
  it('has problems, hovers and the board', async () => {
    assert.equal(vscode.workspace.isTrusted, false);
    await assertMainFeatures(await openFile('untrusted.sgf', FAULTY_GAME));
  });
});
