import type { Command } from 'commander';

export const declarePlay = (program: Command): Command => program.command('play');
