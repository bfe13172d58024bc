import { type Command, Option } from 'commander';
import { plural, type Score } from '../core/host';
import { forEachFile, type JobOptions } from './each-file';
import type { ReadOptions } from './inputs';
import { encodingOption, jobsOption } from './options';
import { jsonLine, print, printableLine, refuse, stopWhenOutputCloses } from './terminal';

interface ScoreOptions extends ReadOptions, JobOptions {
  format: 'text' | 'json';
}

function comparison({ recorded, difference }: Score): string {
  if (recorded === null) return '';
  if (difference === null) return `; RE says ${recorded}`;
  return difference === 0
    ? ', as RE says'
    : `; differs from RE, ${recorded}, by ${plural(Math.abs(difference), 'point')}`;
}

function textOf(name: string, score: Score): string {
  const { result, isEstimate, rules, sums } = score;
  const verdict = result === '0' ? 'a draw' : result;
  const sumLine = (label: string, { total, ...parts }: Score['sums']['B']): string => {
    const terms = Object.entries(parts).flatMap(([part, points]) => (points === 0 ? [] : `${part} ${points}`));
    return `  ${label} ${total}${terms.length > 0 ? `: ${terms.join(', ')}` : ''}\n`;
  };
  const heading = isEstimate ? `about ${verdict} (an estimate, as the game is unfinished)` : verdict;
  return `${printableLine(name)}: ${heading} under ${rules.name} rules${comparison(score)}\n${sumLine('Black', sums.B)}${sumLine('White', sums.W)}`;
}

function jsonOf(file: string, game: number, score: Score): string {
  const { result, lead, recorded, rules, dead, difference, isEstimate, sums } = score;
  return jsonLine({
    file,
    game,
    result,
    lead,
    recorded,
    rules: rules.name,
    dead,
    difference,
    estimate: isEstimate,
    sums,
  });
}

function score(paths: string[], options: ScoreOptions): Promise<void> {
  stopWhenOutputCloses();
  return forEachFile(paths, {
    task: 'score',
    cost: 300,
    options,
    async finish(games, path) {
      for (const [index, scored] of games.entries()) {
        const name = games.length > 1 ? `${path}, game ${index + 1}` : path;
        if ('refusal' in scored) refuse(`${name}: ${scored.refusal}`);
        else await print(options.format === 'json' ? jsonOf(path, index + 1, scored) : textOf(name, scored));
      }
    },
  });
}

export const declareScore = (program: Command): Command =>
  program
    .command('score')
    .description('count the last position of each game of Go, and compare the count with RE')
    .argument('<path...>')
    .addOption(new Option('--format <format>', 'how to print').choices(['text', 'json']).default('text'))
    .addOption(encodingOption())
    .addOption(jobsOption())
    .action(score);
