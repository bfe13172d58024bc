export type SingleType =
  'none' | 'number' | 'real' | 'double' | 'color' | 'simpletext' | 'text' | 'point' | 'move' | 'stone';
/** The first four are the property types of SGF, which say where a property may stand. The rest may stand anywhere. */
export type Kind = 'move' | 'setup' | 'root' | 'game-info' | 'annotation' | 'markup' | 'other';

export interface Definition {
  id: string;
  name: string;
  kind: Kind;
  /** One type, or the two halves of a composed value. */
  type: SingleType | readonly [SingleType, SingleType];
  meaning: string;
  /** The type of a value without a colon, where one is allowed beside the composed form. */
  plain?: SingleType;
  /** An `elist` may instead be one empty value. */
  list?: 'list' | 'elist';
  /** Holds for the node's descendants too, until it is set again. */
  inherited?: boolean;
  /** The GM that it belongs to, if only one. */
  game?: number;
  /** The first and last FF that have it; 1 and 4 unless given. */
  since?: number;
  until?: number;
  range?: readonly [number, number];
  /** Within a node, at most one property of an `exclusive` group may stand, and a `pointGroup` may use a point once. */
  exclusive?: 'move quality' | 'position judgement';
  pointGroup?: 'setup' | 'mark' | 'label' | 'territory' | 'dimmed' | 'view';
  needsMove?: boolean;
  /** Who writes it, for a property of no specification. */
  source?: string;
}

type Row = readonly [id: string, name: string, type: Definition['type'], meaning: string, more?: Partial<Definition>];
/** With every field present, all definitions share one shape, which keeps reading them fast. */
// prettier-ignore
const ABSENT = { plain: undefined, list: undefined, inherited: undefined, game: undefined, since: undefined, until: undefined, range: undefined, exclusive: undefined, pointGroup: undefined, needsMove: undefined, source: undefined };

/** The field as the row gives it, or else as its group does. */
type Field<Name extends string, More, Shared> =
  More extends Record<Name, infer Own> ? Own : Shared extends Record<Name, infer Common> ? Common : undefined;
/** What the type of a property's value follows from: see value-types.ts. */
type Shape<Each, Shared> = Each extends Row
  ? Omit<Definition, 'id' | 'type' | 'list' | 'plain' | 'game'> & { id: Each[0]; type: Each[2] } & {
      [Name in 'list' | 'plain' | 'game']: Field<Name, Each[4], Shared>;
    }
  : never;

function rows<const Shared extends Partial<Definition>, const Table extends readonly Row[]>(
  kind: Kind,
  shared: Shared,
  table: Table,
): Shape<Table[number], Shared>[] {
  const definitions = table.map(([id, name, type, meaning, more]): Definition => ({
    id,
    name,
    kind,
    type,
    meaning,
    ...ABSENT,
    ...shared,
    ...more,
  }));
  return definitions as Shape<Table[number], Shared>[];
}

const list = 'list';
const quality = { needsMove: true, exclusive: 'move quality' } as const;
const judgement = { exclusive: 'position judgement' } as const;
const textPair = ['simpletext', 'simpletext'] as const;

// prettier-ignore
const TABLE = [
  ...rows('move', {}, [
    ['B', 'Black move', 'move', 'Plays a move for Black, even one that the rules forbid. In Go an empty value is a pass, as is tt on boards up to 19x19.'],
    ['W', 'White move', 'move', 'Plays a move for White, even one that the rules forbid. In Go an empty value is a pass, as is tt on boards up to 19x19.'],
    ['KO', 'Forced illegal move', 'none', 'The move is meant to be played although the rules forbid it.', { since: 3, needsMove: true }],
    ['MN', 'Move number', 'number', "Gives this node's move this number; later moves count on from it.", { since: 3 }],
    ['BL', 'Black time left', 'real', 'Seconds that Black has left after the move.'],
    ['WL', 'White time left', 'real', 'Seconds that White has left after the move.'],
    ['OB', 'Black overtime moves left', 'number', 'Moves that Black must still play in this overtime period.', { since: 3 }],
    ['OW', 'White overtime moves left', 'number', 'Moves that White must still play in this overtime period.', { since: 3 }],
    ['BM', 'Bad move', 'double', 'The move is bad (1) or very bad (2).', quality],
    ['DO', 'Doubtful move', 'none', 'The move is doubtful.', { ...quality, since: 3 }],
    ['IT', 'Interesting move', 'none', 'The move is interesting.', { ...quality, since: 3 }],
    ['TE', 'Good move (tesuji)', 'double', 'The move is good (1) or very good (2).', quality],
  ]),
  ...rows('setup', {}, [
    ['AB', 'Add black stones', 'stone', 'Puts black stones on the board. It overwrites and never captures.', { list, pointGroup: 'setup' }],
    ['AW', 'Add white stones', 'stone', 'Puts white stones on the board. It overwrites and never captures.', { list, pointGroup: 'setup' }],
    ['AE', 'Clear points', 'point', 'Empties points. The stones removed are not prisoners.', { list, pointGroup: 'setup' }],
    ['PL', 'Player to move', 'color', 'Says whose turn it is.'],
  ]),
  ...rows('annotation', {}, [
    ['C', 'Comment', 'text', 'A comment on the node.'],
    ['N', 'Node name', 'simpletext', 'A short name for the node.'],
    ['DM', 'Even position', 'double', 'The position is even. 2 also marks a main line of an opening.', { ...judgement, since: 3 }],
    ['GB', 'Good for Black', 'double', 'The position is good (1) or very good (2) for Black.', judgement],
    ['GW', 'Good for White', 'double', 'The position is good (1) or very good (2) for White.', judgement],
    ['UC', 'Unclear position', 'double', 'The position is unclear.', { ...judgement, since: 3 }],
    ['HO', 'Hotspot', 'double', 'Marks a notable node.', { since: 3 }],
    ['V', 'Node value', 'real', 'Above 0 favours Black, below 0 White. In Go, the estimated score.'],
  ]),
  ...rows('markup', { list }, [
    ['AR', 'Arrows', ['point', 'point'], 'Draws arrows, each from its first point to its second.', { since: 4 }],
    ['LN', 'Lines', ['point', 'point'], 'Draws lines, each between two points.', { since: 4 }],
    ['CR', 'Circles', 'point', 'Marks points with a circle.', { since: 3, pointGroup: 'mark' }],
    ['MA', 'Crosses', 'point', 'Marks points with a cross.', { since: 3, pointGroup: 'mark' }],
    ['SL', 'Selected points', 'point', 'Marks points as selected.', { pointGroup: 'mark' }],
    ['SQ', 'Squares', 'point', 'Marks points with a square.', { since: 4, pointGroup: 'mark' }],
    ['TR', 'Triangles', 'point', 'Marks points with a triangle.', { since: 3, pointGroup: 'mark' }],
    ['LB', 'Labels', ['point', 'simpletext'], 'Writes a text on each point.', { since: 3, pointGroup: 'label' }],
    ['DD', 'Dimmed points', 'point', 'Greys points out. An empty value undims them all.', { list: 'elist', since: 4, inherited: true, pointGroup: 'dimmed' }],
    ['VW', 'Visible points', 'point', 'Shows only these points. An empty value shows the whole board.', { list: 'elist', inherited: true, pointGroup: 'view' }],
    ['TB', 'Black territory', 'point', "Marks Black's territory or area.", { list: 'elist', game: 1, pointGroup: 'territory' }],
    ['TW', 'White territory', 'point', "Marks White's territory or area.", { list: 'elist', game: 1, pointGroup: 'territory' }],
  ]),
  ...rows('other', {}, [
    ['PM', 'Move number printing', 'number', 'In figures: 0 prints no move numbers, 1 prints them as they are, 2 starts them modulo 100.', { since: 4, inherited: true, range: [0, 2] }],
    ['FG', 'Figure start', ['number', 'simpletext'], 'Starts a new figure: empty, or flags and a name.', { plain: 'none' }],
  ]),
  ...rows('root', {}, [
    ['AP', 'Application', textPair, 'The name and version of the program that wrote the file.', { since: 4 }],
    ['CA', 'Charset', 'simpletext', 'The charset of the texts. The default is ISO-8859-1.', { since: 4 }],
    ['FF', 'Format version', 'number', 'The version of SGF. The default is 1; the current one is 4.', { range: [1, 4] }],
    ['GM', 'Game', 'number', 'Which game is recorded. The default is 1, Go; chess is 3.', { range: [1, 40] }],
    ['ST', 'Variation display', 'number', 'Variations are the children (0) or the siblings (1) of the node. Adding 2 keeps them off the board.', { since: 4, range: [0, 3] }],
    ['SZ', 'Board size', ['number', 'number'], 'The side of a square board, or columns:rows. Go allows up to 52 and defaults to 19.', { plain: 'number' }],
  ]),
  ...rows('game-info', {}, [
    ['PB', 'Black player', 'simpletext', 'Who played Black.'],
    ['PW', 'White player', 'simpletext', 'Who played White.'],
    ['BR', 'Black rank', 'simpletext', "Black's rank, such as 5k or 3d."],
    ['WR', 'White rank', 'simpletext', "White's rank, such as 5k or 3d."],
    ['BT', 'Black team', 'simpletext', "Black's team.", { since: 3 }],
    ['WT', 'White team', 'simpletext', "White's team.", { since: 3 }],
    ['KM', 'Komi', 'real', 'Points added to the score of White. It may be negative.', { game: 1 }],
    ['HA', 'Handicap', 'number', 'The number of handicap stones. It places none: AB does that.', { game: 1 }],
    ['RE', 'Result', 'simpletext', 'B+ or W+ with a score, R (resignation), T (time) or F (forfeit); or 0, Draw, Void or ?.'],
    ['DT', 'Date', 'simpletext', 'When the game was played: YYYY-MM-DD, YYYY-MM or YYYY, several separated by commas.'],
    ['RU', 'Rules', 'simpletext', 'The rule set. In Go, AGA, GOE, Japanese and NZ are spelled so; other names are allowed.', { since: 3 }],
    ['TM', 'Time limit', 'real', 'The main time of each player, in seconds.'],
    ['OT', 'Overtime method', 'simpletext', 'How overtime works, such as 5x30 byo-yomi.', { since: 4 }],
    ['EV', 'Event', 'simpletext', 'The tournament or occasion. The round belongs in RO.'],
    ['RO', 'Round', 'simpletext', 'The round, with its kind in parentheses: 5 (final).'],
    ['PC', 'Place', 'simpletext', 'Where the game was played.'],
    ['GN', 'Game name', 'simpletext', 'A name to find the game by.'],
    ['GC', 'Game comment', 'text', 'Background to the game, or a summary of it.'],
    ['ON', 'Opening', 'simpletext', 'The opening that was played.', { since: 3 }],
    ['AN', 'Annotator', 'simpletext', 'Who wrote the comments.', { since: 3 }],
    ['SO', 'Source', 'simpletext', 'The book, journal or site that the record comes from.'],
    ['US', 'Entered by', 'simpletext', 'The person or program that entered the game.'],
    ['CP', 'Copyright', 'simpletext', 'A copyright notice.', { since: 3 }],
  ]),

  ...rows('setup', { game: 6, since: 4 }, [
    ['CO', 'Cube owner', 'simpletext', 'Who holds the doubling cube: b, w, c (centred) or n (no cube).'],
    ['CV', 'Cube value', 'number', 'The value of the doubling cube; 1 when a game starts.'],
    ['DI', 'Dice', 'number', 'Sets the two dice without moving.'],
    ['MI', 'Match information', textPair, 'Tags such as length, game, bs and ws, each with a number.', { kind: 'game-info', list }],
  ]),
  ...rows('game-info', { game: 9, since: 4 }, [
    ['AS', 'Side adding stones', 'simpletext', 'Black, White or None.', { kind: 'other' }],
    ['IP', 'Initial position shown', 'simpletext', 'End shows the last position first.'],
    ['IY', 'Invert Y axis', 'simpletext', 'true or false.'],
    ['SE', "Show a stone's moves", 'point', 'Marks the point and where its stone can go.', { kind: 'markup' }],
    ['SU', 'Setup type', 'simpletext', 'Standard, Scrambled-eggs, Parachute, Gemma or Custom.'],
  ]),
  ...rows('game-info', { game: 11, since: 4 }, [
    ['IS', 'Viewer settings', textPair, 'The keys tried, marked, lastmove, headings and lock, each on or off.', { kind: 'root', list }],
    ['IP', 'Initial position shown', 'simpletext', 'Empty; flags the node to show first.'],
  ]),
  ...rows('setup', { game: 18, since: 4 }, [['AA', 'Add arrows', 'point', 'Puts arrows on the board.', { list }]]),
  ...rows('game-info', { game: 19, since: 4 }, [
    ['BO', 'Black octi squares', 'point', "Black's octi squares.", { list }],
    ['WO', 'White octi squares', 'point', "White's octi squares.", { list }],
    ['NP', 'Prongs per player', 'number', 'The prongs that each player starts with.'],
    ['NR', 'Reserve pods per player', 'number', 'The pods that each player has in reserve.'],
    ['NS', 'Superprongs per player', 'number', 'The superprongs that each player starts with.'],
  ]),
  ...rows('markup', { game: 19, since: 4, list }, [
    ['AS', 'Arrows from stones', ['stone', 'point'], 'Draws arrows, each from a stone to a point.'],
    ['CS', 'Circled stones', 'stone', 'Marks stones with a circle.'],
    ['MS', 'Crossed stones', 'stone', 'Marks stones with a cross.'],
    ['SS', 'Squared stones', 'stone', 'Marks stones with a square.'],
    ['TS', 'Triangled stones', 'stone', 'Marks stones with a triangle.'],
    ['RP', 'Remove pods', 'stone', 'Removes single pods, where AE clears a whole point.', { kind: 'setup' }],
  ]),
  ...rows('other', { game: 21, since: 4 }, [['HA', 'Handicap', 'simpletext', 'The handicap, due when the board is not square. Its form is unconfirmed.']]),

  ...rows('other', { until: 3 }, [
    ['BS', 'Black species', 'number', 'What kind of player Black is.', { kind: 'game-info' }],
    ['WS', 'White species', 'number', 'What kind of player White is.', { kind: 'game-info' }],
    ['ID', 'Game identifier', 'simpletext', 'Identifies the game; EV and RO serve instead.', { kind: 'game-info', since: 3 }],
    ['KI', 'Komi in half points', 'number', 'Twice the komi, as Smart Game Board wrote it; KM serves instead.', { kind: 'game-info', game: 1, until: 0 }],
    ['CH', 'Check mark', 'double', 'Marks the node with a check.'],
    ['EL', "Computer's evaluation", 'number', "A program's value for the move.", { until: 2 }],
    ['EX', 'Expected move', 'move', 'The reply that a program expects.', { until: 2 }],
    ['L', 'Lettered points', 'point', 'Letters the points in order; LB serves instead.', { kind: 'markup', list, until: 2, pointGroup: 'label' }],
    ['M', 'Marked points', 'point', 'Marks points; TR and MA serve instead.', { kind: 'markup', list, until: 2, pointGroup: 'mark' }],
    ['LT', 'Lose on time', 'none', 'Running out of time loses the game.', { since: 3 }],
    ['OM', 'Moves per overtime period', 'number', 'The moves due in each overtime period; OT serves instead.', { since: 3 }],
    ['OP', 'Overtime period length', 'real', 'The seconds in each overtime period; OT serves instead.', { since: 3 }],
    ['OV', 'Operator overhead', 'real', "Seconds allowed on each move for a program's operator.", { since: 3 }],
    ['RG', 'Region', 'point', 'Marks a region of the board.', { kind: 'markup', list, game: 1 }],
    ['SC', 'Secure stones', 'point', 'Marks stones as safe.', { kind: 'markup', list }],
    ['SE', 'Self-test moves', 'point', 'The moves tried in a self-test.', { kind: 'markup', list, since: 3 }],
    ['SI', 'Sigma', 'double', 'Marks the node with a sigma.', { since: 3 }],
    ['TC', 'Territory count', 'number', "Black's territory less White's. Fox uses it for the number of overtime periods.", { game: 1, since: 3 }],
    ['CI', 'Chinese handicap', 'simpletext', 'Handicap in the Chinese manner. Its form is unconfirmed.', { game: 1, since: 3 }],
  ]),
  ...rows('other', { game: 2, until: 1 }, [
    ['PE', 'Othello property PE', 'number', 'A number whose meaning is unconfirmed.'],
    ['OS', 'Othello property OS', 'number', 'A number whose meaning is unconfirmed.'],
    ['OE', 'Othello property OE', 'number', 'A number whose meaning is unconfirmed.'],
  ]),

  // No specification has the rest, but real files often do. Most meanings are inferred from their values.
  ...rows('game-info', { source: 'Fox' }, [
    ['TC', 'Number of overtime periods', 'number', ''],
    ['TT', 'Seconds in an overtime period', 'real', ''],
  ]),
  ...rows('game-info', { source: 'the CWI archive' }, [
    ['JD', 'Japanese date', 'simpletext', ''],
    ['OH', 'Old-style handicap', 'simpletext', ''],
    ['EVX', 'Note on the event', 'simpletext', ''],
    ['DTX', 'Note on the date', 'simpletext', ''],
    ['REX', 'Note on the result', 'simpletext', ''],
    ['PX', 'Player of unknown colour', 'simpletext', ''],
    ['PY', 'Other player of unknown colour', 'simpletext', ''],
  ]),
  ...rows('game-info', { source: 'Cyberoro and the Nihon Ki-in' }, [
    ['RD', 'Date', 'simpletext', ''],
    ['HD', 'Handicap', 'number', ''],
  ]),
  ...rows('other', { source: 'KGS' }, [
    ['KGSDE', 'Dead stones', 'point', '', { list: 'elist' }],
    ['KGSSB', "Black's score", 'real', ''],
    ['KGSSW', "White's score", 'real', ''],
  ]),
  ...rows('annotation', { source: 'Sabaki' }, [
    ['SBKV', "Black's win rate, in per cent", 'real', ''],
    ['SBKS', "Black's lead, in points", 'real', ''],
  ]),
  ...rows('other', { source: 'KaTrain' }, [
    ['KT', 'Engine analysis', 'simpletext', '', { list }],
    ['KTV', 'Version of the engine analysis', 'simpletext', ''],
    ['KTSID', 'Identifier of the start of a collapsed branch', 'simpletext', ''],
    ['KTSF', 'End of the collapsed branch that starts at this KTSID', 'simpletext', ''],
  ]),
  ...rows('other', { source: 'Lizzie' }, [
    ['LZ', 'Engine analysis', 'text', ''],
    ['LZOP', 'Engine analysis of the opening position', 'text', ''],
  ]),
  ...rows('root', { source: 'MultiGo' }, [['MULTIGOGM', 'Game type', 'number', '']]),
];

export type TableEntry = (typeof TABLE)[number];

/** The properties of the specifications. */
export const DEFINITIONS = (TABLE as readonly Definition[]).filter(({ source }) => !source);
export const PRIVATE_PROPERTIES: ReadonlyMap<string, Definition> = new Map(
  (TABLE as readonly Definition[]).filter(({ source }) => source).map((definition) => [definition.id, definition]),
);
