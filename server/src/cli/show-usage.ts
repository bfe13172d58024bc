import type { Command } from 'commander';

export const declareShow = (program: Command): Command => program.command('show');
