import { InvalidArgumentError, Option } from 'commander';

export const encodingOption = (): Option =>
  new Option('--encoding <name>', 'read in this charset, whatever the file says');

export const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (!/^\d{1,9}$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Expected a whole number from ${least} up.`);
    return Number(text);
  };
