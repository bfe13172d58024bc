import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, EXTENSION_ID, openFile, screenshot } from '../support';
import { begin, beside, pick, readPng, saveAs } from '../support/diagrams';
import { assertMainFeatures, FAULTY_GAME } from '../support/features';

describe('the web build', () => {
  it('gives problems, hovers and the board from a server in a Worker', async () => {
    // The tests run in the Node extension host, which knows only the extensions that run there too.
    assert.equal(vscode.extensions.getExtension(EXTENSION_ID), undefined);
    await assertMainFeatures(await openFile('web-features.sgf', FAULTY_GAME));
    await screenshot('web-build');
  });

  it('exports a PNG', async () => {
    const { document } = await openFile('web-picture.sgf', '(;SZ[3]AW[bb])');
    begin('sgf.exportDiagram');
    await pick('PNG');
    const png = await saveAs(beside(document, 'web-picture-0.png'));
    assert.deepEqual(await readPng(png, [[170, 166]]), { size: [360, 360], colours: [[255, 255, 255, 255]] });
  });

  it('knows the rules of chess, whose library loads on first use', async () => {
    const { document } = await openFile('web-chess.sgf', '(;GM[3];W[e2e4];B[e7e3])');
    await eventually(() =>
      assert.ok(
        vscode.languages.getDiagnostics(document.uri).some(({ range }) => document.getText(range) === 'B[e7e3]'),
      ),
    );
  });
});
