// npm run bench:editor: what a key costs on the board and in the text, in a real VS Code.
import * as vscode from 'vscode';
import { boardFrame, openFile, page } from '../editor/support';
import { focusBoard, measureBoard } from '../editor/support/board';
import { median, printTable } from './measure';
import { makeWorkloads } from './workloads';

const PRESSES = 60;
const HELD_REPEATS = 91;
const TYPED = ';B[pd]C[Hi]';
const workloads = makeWorkloads(Date.now() % 100_000, 1);

/** Runs in the view. It notes when a key went down or a click ended, and when a changed position was last painted. */
function watch(position: Element) {
  const times = { pressed: 0, drawn: 0 };
  Object.assign(window, { times });
  for (const type of ['keydown', 'pointerup']) addEventListener(type, () => (times.pressed = performance.now()), true);
  const painted = () => requestAnimationFrame(() => setTimeout(() => (times.drawn = performance.now())));
  new MutationObserver(painted).observe(position, { subtree: true, childList: true, characterData: true });
}

/** Runs in the view: how long after the last key the last frame came, once the board has been still for a while. */
async function delayOfLastFrame(_: Element, stillFor: number) {
  const { times } = window as unknown as { times: { pressed: number; drawn: number } };
  while (times.drawn < times.pressed || performance.now() < times.drawn + stillFor)
    await new Promise((resume) => setTimeout(resume, 5));
  return times.drawn - times.pressed;
}

describe('the board', function () {
  this.timeout(600_000);
  const rows: unknown[] = [];

  for (const name of ['game', 'dictionary', 'collection', 'nested', 'review']) {
    it(`steps through ${name}`, async () => {
      await openFile(`${name}.sgf`, workloads[name]);
      await vscode.commands.executeCommand('sgf.showPreviewToSide');
      await focusBoard();
      const position = boardFrame().locator('.position');
      await position.evaluate(watch);
      // The editor is still colouring the text, and the server checking it.
      await page.waitForTimeout(8000);
      const delays: number[] = [];
      for (let press = 0; press < PRESSES; press++) {
        await page.keyboard.press(Math.floor(press / 10) % 2 === 0 ? 'ArrowRight' : 'ArrowLeft');
        delays.push(await position.evaluate(delayOfLastFrame, 30));
      }
      // The dictionary's lines are short, so the held key changes direction to keep the board moving.
      for (let repeat = 0; repeat < HELD_REPEATS; repeat++) {
        await page.keyboard.down(Math.floor(repeat / 15) % 2 === 0 ? 'ArrowRight' : 'ArrowLeft');
        await page.waitForTimeout(15);
      }
      const lastFrame = await position.evaluate(delayOfLastFrame, 1000);
      for (const key of ['ArrowRight', 'ArrowLeft']) await page.keyboard.up(key);

      await page.keyboard.press('Home');
      await position.evaluate(delayOfLastFrame, 500);
      const at = await measureBoard();
      const edits: number[] = [];
      for (const column of 'bcdefghij') {
        await page.mouse.click(...at(`${column}a`));
        edits.push(await position.evaluate(delayOfLastFrame, 700));
      }
      rows.push([name, median(delays), lastFrame, median(edits), Math.max(...edits)]);
    });
  }

  after(() =>
    printTable(
      'In VS Code (ms)',
      ['File', 'Key press to redrawn board', 'Last frame after a held key', 'Click to new stone', 'Worst'],
      rows,
    ),
  );
});

/** The CPU time of the window's main thread for each key, typed before the last parenthesis of a line. */
async function costOfKeys(name: string, text: string) {
  const editor = await openFile(name, text);
  const line = editor.document.lineAt(editor.document.positionAt(text.indexOf('])')).line);
  const cursor = new vscode.Position(line.lineNumber, line.text.lastIndexOf('])') + 1);
  editor.selection = new vscode.Selection(cursor, cursor);
  editor.revealRange(editor.selection);
  // The editor is still colouring the text, and the server checking it.
  await page.waitForTimeout(8000);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  const costs: number[] = [];
  for (const key of TYPED) {
    const before = await spent();
    await page.keyboard.press(key, { delay: 250 });
    costs.push((await spent()) - before);
  }
  await session.detach();
  await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  return [median(costs), Math.max(...costs)];
}

describe('the text', function () {
  this.timeout(600_000);
  const rows: unknown[] = [];
  const longestColoured = `${workloads.review.slice(0, workloads.review.lastIndexOf(';B[', 190_000))})`;

  for (const [name, text] of Object.entries({
    review: workloads.review,
    'coloured-line': longestColoured,
    collection: workloads.collection,
  })) {
    it(`takes keys in ${name}`, async () => {
      // The same keys in plain text show what VS Code costs by itself.
      rows.push([name, ...(await costOfKeys(`${name}.sgf`, text)), ...(await costOfKeys(`${name}.txt`, text))]);
    });
  }

  after(() =>
    printTable('CPU time of the window for a key (ms)', ['File', 'Median', 'Worst', 'As plain text', 'Worst'], rows),
  );
});
