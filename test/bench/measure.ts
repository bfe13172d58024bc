export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of up to `runs` runs, in milliseconds. Slow work gets fewer. */
export async function measure(work, runs = 21, budget = 2500) {
  const times: number[] = [];
  for (let spent = 0; times.length < runs && spent < budget; spent += times.at(-1)!)
    times.push(await time(() => work(times.length)));
  return median(times);
}

export const rounded = (value) => (value >= 100 ? Math.round(value).toLocaleString('en') : value.toFixed(1));
export const ratio = (slower, faster) => `${rounded(slower / faster)}x`;

/** Prints Markdown, ready for docs/performance.md. */
export function printTable(title, head, rows) {
  const cells = [head, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? rounded(cell) : (cell ?? '-'))),
  );
  const widths = head.map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  const lines = cells.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))),
  );
  lines.splice(
    1,
    0,
    widths.map((width, column) => '-'.repeat(width - 1) + (column === 0 ? '-' : ':')),
  );
  console.log(`\n${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}`);
}
