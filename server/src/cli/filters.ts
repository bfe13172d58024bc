import { type Command, InvalidArgumentError } from 'commander';
import type { Color, GameFilter } from '../core';
import { filterTest } from '../core/host';
import { reasonOf } from './inputs';
import { wholeNumber } from './options';

/** Refuses a value of the wrong form at once, before any file is indexed. */
const checked =
  (field: keyof GameFilter) =>
  (text: string): string => {
    try {
      filterTest({ [field]: text });
      return text;
    } catch (error) {
      throw new InvalidArgumentError(reasonOf(error));
    }
  };

function color(text: string): Color {
  if (!/^(?:b|black|w|white)$/i.test(text)) throw new InvalidArgumentError('Expected black or white.');
  return /^b/i.test(text) ? 'B' : 'W';
}

/** Adds the options that make a command's options a `GameFilter`. */
export const withFilters = (command: Command): Command =>
  command
    .optionsGroup('Filters:')
    .option(
      '--player <name>',
      'on either side, whatever the case or accents; twice for the games between two players',
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option('--black <name>', 'played Black')
    .option('--white <name>', 'played White')
    .option('--event <words>', 'the event has these words')
    .option('--from <date>', 'in or after 2016, 2016-03 or 2016-03-09', checked('from'))
    .option('--to <date>', 'in or before this year, month or day', checked('to'))
    .option('--winner <color>', 'black or white', color)
    .option('--size <size>', 'the board, such as 19 or 9x13', checked('size'))
    .option('--handicap <stones>', '0 for even games', wholeNumber(0));
