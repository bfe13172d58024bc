import type { RuleSet } from '../../games/go/rules';

export const GNU_GO = 'gnugo';

/** Also `gnugo-3.8` and `gnugo.exe`, in any folder. */
export const isGnuGo = (program: string): boolean => /(?:^|[\\/])gnugo[-\d.]*(?:\.(?:exe|bat|cmd))?$/i.test(program);

/** GNU Go takes its rules only as it starts. */
export function gnuGoArguments({ ko, suicide, scoring }: RuleSet): string[] {
  return [
    ...['--mode', 'gtp'],
    ...(scoring === 'area' ? ['--chinese-rules'] : []),
    ...(ko === 'simple' ? [] : [ko === 'situational' ? '--situational-superko' : '--positional-superko']),
    ...(suicide === 'never' ? [] : [suicide === 'always' ? '--allow-all-suicide' : '--allow-suicide']),
  ];
}
