import type { Command } from 'commander';

export const declareFormat = (program: Command): Command => program.command('format');
