import { format, resolveConfig } from 'prettier';
import { type CodeEntry, CODES, FAMILIES } from '../server/src/core/checks/catalogue';
import { checkText } from '../server/src/core/checks/check';
import { gameName } from '../server/src/core/games/registry';
import { describePlace, describeType, describeVersions } from '../server/src/core/properties/lookup';
import { DEFINITIONS, PRIVATE_PROPERTIES } from '../server/src/core/properties/table';

const GENERATED = '<!-- Written by `npm run docs` from the source. -->';

/** SGFC's other messages, and why we have no code for them. */
export const SGFC_WITHOUT_CODE: [reason: string, numbers: number[]][] = [
  ['The input is legal, so we say nothing.', [11, 19, 31, 45, 53, 73, 75]],
  [
    'Wrong usage, or a file that cannot be read or written: a message on standard error, and exit code 2.',
    [1, 2, 3, 4, 5, 26, 27, 48, 49, 68, 69, 70],
  ],
  ["About SGFC's own options for rewriting a file.", [29, 34, 64]],
];

const escape = (text: string): string => text.replace(/[[\]*_|<]/g, '\\$&');
const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function describeCode(code: string, { severity, meaning, example }: CodeEntry): string {
  const lines = [`### ${code}`, `_${severity}._ ${escape(meaning)}`];
  if (example === undefined) return lines.join('\n\n');
  const [fix] = checkText(example).diagnostics.find((diagnostic) => diagnostic.code === code)?.fixes ?? [];
  const sort = fix?.manual ? 'Quick fix' : fix?.safe ? 'Safe fix' : 'Unsafe fix';
  return [
    ...lines,
    `Example: \`${example.replaceAll('\n', ' ')}\`${fix ? `. ${sort}: ${escape(fix.title)}.` : ''}`,
  ].join('\n\n');
}

function problemsPage(): string {
  const codesOf = new Map<number, string[]>();
  for (const [code, { sgfc = [] }] of Object.entries<CodeEntry>(CODES)) {
    for (const number of sgfc) codesOf.set(number, [...(codesOf.get(number) ?? []), `[${code}](#${code})`]);
  }
  return [
    '# Problems',
    GENERATED,
    table(
      ['Severity', 'Meaning'],
      [
        [
          'error',
          'Broken syntax, or a move, stone, size or markup value that cannot be read. Other programs will refuse or misread the game.',
        ],
        ['warning', 'Readable, but probably not what was meant.'],
        [
          'information, hint',
          'A known dialect, or a matter of style. Ordinary files from ordinary servers get nothing worse.',
        ],
      ],
    ),
    'The setting `sgf.problems.severity` changes the severity of any code or turns it off, as in `{ "ko-violation": "error", "empty-value": "off" }`. On the command line, use `--ignore`.',
    '## Safe fixes',
    'A fix is _safe_ when nothing is guessed: it keeps every node, move, setup stone and text, and the reading of its game is certain. The reading is in doubt in these cases, even if the problem is turned off:',
    table(
      ['Doubt', 'When'],
      [
        ['`charset`', 'The bytes do not fit CA, or there is no CA and they are neither ASCII nor Unicode.'],
        ['`syntax`', 'The game is not valid as written. Text around it, such as a mail header, does not count.'],
        ['`swallowed-property`', 'A text seems to have lost its closing bracket, as in `C[good;W[ee]`.'],
        ['`points`', "A point is off the board or not in the game's notation, or SZ is not valid."],
      ],
    ),
    '"Fix all" and `sgf check --fix` apply only safe fixes. They leave a game in doubt as it is, and say which game and why. [Refactorings](editing.md#refactorings) are not offered in such a game.',
    '`--unsafe-fixes` adds the repairs of syntax, other guesses, and the respelling of dialects such as `TM[3h]` and `B[Q16]`. It may drop stray text, but never a move. It still leaves alone a game with git conflict markers, or with a bracket that may be half of a character. Other quick fixes are offered only in the editor.',
    ...Object.entries(FAMILIES).flatMap(([family, codes]) => [
      `## ${family}`,
      ...Object.entries(codes).map(([code, entry]) => describeCode(code, entry)),
    ]),
    '## Coming from SGFC',
    "The numbers are those of SGFC 2.0's messages.",
    table(
      ['SGFC', 'Our codes'],
      [
        ...[...codesOf].sort(([a], [b]) => a - b).map(([number, codes]) => [String(number), codes.join(', ')]),
        ...SGFC_WITHOUT_CODE.map(([reason, numbers]) => [numbers.join(', '), reason]),
      ],
    ),
  ].join('\n\n');
}

function propertiesPage(): string {
  const rows = DEFINITIONS.map((definition) => {
    const { id, name, meaning, game } = definition;
    const notes = [meaning, game ? `${gameName(game)} only.` : '', describeVersions(definition)];
    return [id, name, describeType(definition), describePlace(definition), notes.filter(Boolean).join(' ')].map(escape);
  });
  return [
    '# Properties',
    GENERATED,
    table(['Id', 'Name', 'Type', 'Place', 'Meaning'], rows),
    '## Private properties',
    'No specification has these. Hovers name them, the library types their values, and no check judges them. Most meanings are inferred from real files.',
    table(
      ['Id', 'Meaning', 'Type', 'Written by'],
      [...PRIVATE_PROPERTIES].map(([id, each]) => [id, each.name, describeType(each), each.source ?? '']),
    ),
  ].join('\n\n');
}

/** The generated pages, by path. */
export async function referencePages(): Promise<[string, string][]> {
  const pages = { 'docs/problems.md': problemsPage(), 'docs/properties.md': propertiesPage() };
  return Promise.all(
    Object.entries(pages).map(async ([filepath, text]) => [
      filepath,
      await format(text, { ...(await resolveConfig(filepath)), filepath }),
    ]),
  );
}
