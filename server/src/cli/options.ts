import { InvalidArgumentError, Option } from 'commander';
import { charsetNamed } from '../core/host';

/** An unknown name is one usage error, and not a fault of each file. */
export const encodingOption = (): Option =>
  new Option('--encoding <name>', 'read in this charset, whatever the file says').argParser((name) => {
    charsetNamed(name);
    return name;
  });

export const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (!/^\d{1,9}$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Expected a whole number from ${least} up.`);
    return Number(text);
  };

export const jobsOption = (): Option =>
  new Option('--jobs <n>', 'how many files to work on at once; by default one a core').argParser(wholeNumber(1));
