// SGF_ARCHIVE=FOLDER npx tsx scripts/test-editor.ts --dev test/bench/archive-editor.ts
// What the Games view and the Explore mode cost in a real VS Code. Made-up games bring the list to over 100,000 rows.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { boardFrame, createFile, page, setSetting } from '../editor/support';
import { button, focusBoard, measureBoard, openBoard } from '../editor/support/board';
import { gamesFrame, openGamesView } from '../editor/support/games-view';
import { median, printTable } from './measure';

const OPENING = ';B[pd];W[dp];B[pq];W[dd];B[fc];W[cf];B[db];W[cc];B[ic];W[qo];B[op];W[qk]';
const ROWS = '.game-list[aria-busy=false] [role=option]';
const LETTERS = '.next-moves[aria-busy=false], .game-list[aria-busy=false]:only-child';
const PATIENCE = { timeout: 300_000 };

/** Runs in a view. From the next key or release of the mouse to the first frame with a change that leaves `done` there. */
function startClock(body: Element, done: string) {
  const delay = new Promise((resolve) => {
    let start = 0;
    for (const type of ['keydown', 'pointerup'])
      addEventListener(type, () => (start ||= performance.now()), { capture: true, once: true });
    let wasMissing = false;
    const observer = new MutationObserver(() => {
      if (!body.querySelector(done)) wasMissing = true;
      else if (wasMissing) {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      }
    });
    observer.observe(body, { subtree: true, childList: true, attributes: true });
  });
  Object.assign(window, { delay });
}

/** Runs in the view: scrolls three rows a frame, and gives each frame's length. One with a gap in the list is negative. */
async function scrollFrames(list: Element) {
  const frames: number[] = [];
  for (let before = await new Promise(requestAnimationFrame); frames.length < 200;) {
    list.scrollTop += 114;
    const now = await new Promise(requestAnimationFrame);
    const isFull = list.firstElementChild!.lastElementChild?.getBoundingClientRect().bottom ?? 0;
    frames.push((now - before) * (isFull >= list.getBoundingClientRect().bottom ? 1 : -1));
    before = now;
  }
  return frames;
}

it('times the Games view and the Explore mode', async function () {
  this.timeout(900_000);
  assert.ok(process.env.SGF_ARCHIVE, 'Set SGF_ARCHIVE to a folder of games.');
  const rows: unknown[] = [];
  const note = (name: string, times: number[]) => rows.push([name, median(times), Math.max(...times)]);

  async function timeEach(name: string, frame, done: string, actions: (() => Promise<unknown>)[]) {
    const times: number[] = [];
    for (const act of actions) {
      await frame.locator('body').evaluate(startClock, done);
      await act();
      times.push(await frame.locator('body').evaluate(() => (window as unknown as { delay: number }).delay));
    }
    note(name, times);
  }
  const presses = (keys: string[]) => keys.map((key) => () => page.keyboard.press(key));

  const extra = Array.from({ length: 30_000 }, (_, at) => `(;SZ[9]PB[B${at % 900}]PW[W${at % 700}];B[ee])`);
  await createFile('extra.sgf', extra.join('\n'));
  await setSetting('sgf.archive.folders', [process.env.SGF_ARCHIVE]);
  const { document } = await openBoard('mine.sgf', `(;|SZ[19]${OPENING})`);
  const games = gamesFrame();

  let start = performance.now();
  await openGamesView();
  let isIndexed = false;
  const indexed = games.locator(ROWS).first().waitFor(PATIENCE);
  void indexed.then(() => (isIndexed = true));
  const hovers: number[] = [];
  while (!isIndexed) {
    const asked = performance.now();
    await vscode.commands.executeCommand('vscode.executeHoverProvider', document.uri, new vscode.Position(0, 3));
    hovers.push(performance.now() - asked);
    await page.waitForTimeout(100);
  }
  note(`First rows of ${await games.getByRole('status').textContent()}, with no cache`, [performance.now() - start]);
  note('A hover meanwhile', hovers);
  start = performance.now();
  await vscode.commands.executeCommand('sgf.restartServer');
  await games.getByText('Looking for games').waitFor();
  await games.locator(ROWS).first().waitFor(PATIENCE);
  note('Restart of the server to first rows, from the cache', [performance.now() - start]);

  await timeEach('A key in the filter', games, ROWS, presses([...'cho meijin', ...Array(10).fill('Backspace')]));
  await games.getByRole('combobox').focus();
  await timeEach('Another order', games, ROWS, presses(Array(6).fill('ArrowDown')));
  await games.getByRole('listbox').focus();
  await timeEach('Home or End', games, ROWS, presses(['End', 'Home', 'End', 'Home', 'End', 'Home']));
  const frames = await games.getByRole('listbox').evaluate(scrollFrames);
  note(`A frame while scrolling (${frames.filter((each) => each < 0).length} of 200 had a gap)`, frames.map(Math.abs));

  await button('Explore').click();
  await boardFrame().locator(LETTERS).waitFor(PATIENCE);
  await focusBoard();
  await timeEach('A step to its letters, whole board', boardFrame(), LETTERS, presses(Array(12).fill('ArrowRight')));
  const at = await measureBoard();
  const regions = ['aa gg', 'aa jh', 'ss mm', 'sa mg', 'as gm', 'bb gg', 'nn rr', 'ga ke'].map(
    (corners) => async () => {
      const [from, to] = corners.split(' ').map(at);
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    },
  );
  await timeEach('A dragged region to its letters', boardFrame(), LETTERS, regions);
  printTable('The archive in VS Code (ms)', ['Work', 'Median', 'Slowest'], rows);
});
