import { CHARSET_CODES } from './charset/codes';

/** From the worst down. */
export const SEVERITIES = ['error', 'warning', 'information', 'hint'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** What the reference page says of a code. */
export interface CodeEntry {
  severity: Severity;
  meaning: string;
  /** A text that has this diagnostic. The tests run it. */
  example?: string;
  /** The numbers of SGFC's messages for the same fault. */
  sgfc?: readonly number[];
}

type Codes = Record<string, CodeEntry>;

// prettier-ignore
const SYNTAX_CODES = {
  'no-game': { severity: 'error', meaning: 'The file holds no game tree.', example: 'just words', sgfc: [7] },
  'text-outside-game': { severity: 'information', meaning: 'Text, such as a mail header, stands before, between or after the games. Most programs skip it.', example: '(;B[pd])\n---', sgfc: [8] },
  'value-outside-game': { severity: 'warning', meaning: 'Text outside the games looks like a lost move.', example: 'W[qd] (;B[pd])', sgfc: [6] },
  'unexpected-text': { severity: 'error', meaning: 'Characters that are no part of the syntax stand outside the brackets.', example: '(;B[pd]?!;W[dp])', sgfc: [8] },
  'missing-open-paren': { severity: 'error', meaning: 'A game or a variation lacks its opening parenthesis.', example: ';SZ[9];B[cc])' },
  'missing-close-paren': { severity: 'error', meaning: 'A game or a variation is never closed. A following game is still read on its own.', example: '(;B[pd]', sgfc: [9] },
  'stray-open-paren': { severity: 'error', meaning: 'An opening parenthesis starts no variation.', example: '(;FF[4]((;B[pd]))', sgfc: [21] },
  'stray-close-paren': { severity: 'error', meaning: 'A closing parenthesis ends a line of play that goes on after it, or closes nothing.', example: '(;B[pd]);W[dp])', sgfc: [8, 66] },
  'empty-variation': { severity: 'error', meaning: 'A pair of parentheses holds no node.', example: '(;B[pd]())', sgfc: [12] },
  'node-after-variation': { severity: 'error', meaning: 'A node follows a closed variation. It is read as one more variation.', example: '(;FF[4](;B[pd]);B[dp]))', sgfc: [66] },
  'missing-semicolon': { severity: 'error', meaning: 'A node lacks its semicolon: a tree starts with a property, or both sides move in one node.', example: '(;B[pd]W[dp])', sgfc: [36, 37, 67] },
  'stray-semicolon': { severity: 'error', meaning: 'A semicolon cuts a list in two, or stands alone after a variation.', example: '(;B[pd](;W[dp])(;W[dd]);)' },
  'missing-value': { severity: 'error', meaning: 'An identifier has no value.', example: '(;KO;B[pd])', sgfc: [10, 20] },
  'missing-identifier': { severity: 'error', meaning: 'A value has no identifier.', example: '(;FF[4];[pd])', sgfc: [54] },
  'missing-open-bracket': { severity: 'error', meaning: 'A value lacks its opening bracket.', example: '(;Bpd];W[dp])' },
  'missing-close-bracket': { severity: 'error', meaning: 'A value is never closed.', example: '(;B[pd;W[dp])', sgfc: [10] },
  'stray-bracket': { severity: 'error', meaning: 'An opening bracket starts no value, or a closing one cuts a point or a number in two.', example: '(;B[pd][;W[dp])' },
  'unescaped-bracket': { severity: 'error', meaning: 'A text holds a closing bracket with no backslash, so other programs end the text there.', example: '(;PB[Black [2k]];B[pd])', sgfc: [8] },
  'spelled-line-break': { severity: 'warning', meaning: 'Line breaks are written as a backslash and a letter, as the Fox server does. In such a game they count as line breaks, in comments too. Reported once a game.', example: '(;SZ[9]\\r\\n;B[cc])' },
  'reference-diagram': { severity: 'warning', meaning: 'A Cyberoro reference diagram stands amid the moves. It is skipped, and the game goes on after it. The fix makes each one a variation of the root. Reported once a game.', example: '(;B[pd](RN[1]PT[1];B[dd]);W[dp])' },
  'merge-conflict': { severity: 'error', meaning: 'The game holds git conflict markers. Its first side is read, and nothing else in it is checked or fixed.', example: '(;\n<<<<<<< ours\n;B[pd]\n=======\n;B[dd]\n>>>>>>> theirs\n)' },
  'property-in-text': { severity: 'information', meaning: 'A comment ends in what looks like a property. It may mention one, or have lost its own bracket.', example: '(;C[see TR[gg])' },
  'swallowed-property': { severity: 'warning', meaning: 'A text ends in what looks like the next move, property or label, so its own bracket is probably lost.', example: '(;B[pd]C[good;W[dp];B[pp])' },
} as const satisfies Codes;

// prettier-ignore
const PROPERTY_CODES = {
  'lowercase-identifier': { severity: 'hint', meaning: 'An identifier is padded with lower case, as formats before FF[4] allowed. Only its capitals count.', example: '(;FF[4]KoMi[6.5])', sgfc: [16] },
  'bad-identifier': { severity: 'error', meaning: 'An identifier has no capital letter, or has a digit.', example: '(;b[pd])', sgfc: [8] },
  'unknown-property': { severity: 'hint', meaning: 'The property is in no specification of this game, and is none of the private ones that we know. It is kept. Reported once a game.', example: '(;ZZ[x])', sgfc: [35] },
  'format-mismatch': { severity: 'information', meaning: 'The game declares an older FF, but uses a property or a form of value that came later. Reported once a game, and never without FF.', example: '(;FF[3]SZ[21])', sgfc: [40, 51, 65] },
  'obsolete-property': { severity: 'hint', meaning: 'FF[4] dropped this property. L, M and KI have successors. Reported once a game.', example: '(;FF[4]L[cc][dd])', sgfc: [40, 59] },
  'duplicate-property': { severity: 'warning', meaning: 'A node has the same identifier twice. Lists and comments are read together; of anything else the first counts.', example: '(;AB[cc]AB[gg])', sgfc: [28] },
  'harmless-duplicate': { severity: 'hint', meaning: 'A node has AP twice, or the same clock twice, as some servers write them.', example: '(;;B[pd]BL[60]BL[60])', sgfc: [28] },
  'too-many-values': { severity: 'warning', meaning: 'A property that takes one value has several. The first that is not empty counts.', example: '(;B[pd][dp])', sgfc: [13] },
  'setup-with-move': { severity: 'warning', meaning: 'A node has both setup and move properties. The setup is applied first.', example: '(;FF[4];AW[dp]B[pd])', sgfc: [30] },
  'move-in-root': { severity: 'hint', meaning: 'The root node has a move, which is legal but poor style.', example: '(;SZ[9]B[cc])', sgfc: [24] },
  'misplaced-root-property': { severity: 'warning', meaning: 'A root property stands in a later node, where it has no effect.', example: '(;FF[4];B[cc]SZ[9])', sgfc: [32] },
  'repeated-game-info': { severity: 'warning', meaning: 'Two nodes of one line of play have game-info.', example: '(;PB[Black];B[pd]PW[White])', sgfc: [44] },
  'annotation-without-move': { severity: 'warning', meaning: 'BM, DO, IT, TE or KO stands in a node with no move.', example: '(;FF[4];IT[])', sgfc: [43] },
  'conflicting-annotations': { severity: 'warning', meaning: 'A node has two of BM, DO, IT and TE, or two of DM, GB, GW and UC.', example: '(;DM[1]UC[1])', sgfc: [41, 42] },
  'vendor-property': { severity: 'warning', meaning: 'The root uses TE for the event or KO for the komi, as Cyberoro and the Nihon Ki-in do.', example: '(;TE[Club match]KO[6.5];B[pd])' },
  'vendor-game-info': { severity: 'hint', meaning: 'The root uses RD for the date or HD for the handicap, which other programs do not read.', example: '(;RD[2020-01-02];B[pd])' },
  'empty-node': { severity: 'hint', meaning: 'A node below the root has no property.', example: '(;FF[4];;B[pd])', sgfc: [55] },
} as const satisfies Codes;

// prettier-ignore
const VALUE_CODES = {
  'bad-point': { severity: 'error', meaning: 'A move, a stone or a point is not written in the notation of the game.', example: '(;B[Q16])', sgfc: [14, 15, 17, 23, 25] },
  'point-off-board': { severity: 'error', meaning: 'A point lies outside the board.', example: '(;SZ[9];B[jj])', sgfc: [14] },
  'bad-size': { severity: 'error', meaning: 'SZ is not a board size, or a side of a Go board is above 52.', example: '(;SZ[53])', sgfc: [18, 50] },
  'square-size': { severity: 'warning', meaning: 'SZ gives two equal sides, which the format forbids.', example: '(;SZ[9:9])', sgfc: [47] },
  'bad-rectangle': { severity: 'warning', meaning: 'A rectangle is a single point, or has its corners in the wrong order.', example: '(;AB[cc:aa])', sgfc: [15, 25] },
  'bad-value': { severity: 'warning', meaning: 'A value is not of the type that its property takes.', example: '(;PL[X])', sgfc: [14, 15, 17, 18, 25, 33] },
  'out-of-range': { severity: 'warning', meaning: 'FF, GM, ST, PM or HA has a number that it cannot take.', example: '(;ST[9])', sgfc: [18, 46] },
  'empty-value': { severity: 'hint', meaning: 'A text, a label or a game-info value is empty, and so says nothing.', example: '(;PB[])', sgfc: [14, 17] },
  'empty-in-list': { severity: 'warning', meaning: 'A list of points has an empty value that it cannot take.', example: '(;VW[pd][])', sgfc: [17, 52] },
  'bad-view': { severity: 'warning', meaning: 'Before FF[4], VW is exactly two different corners.', example: '(;FF[3]VW[aa])', sgfc: [52] },
  'repeated-point': { severity: 'warning', meaning: 'A node uses a point twice among its setup, its marks, its labels, its territory, DD or VW.', example: '(;CR[pd]SQ[pd])', sgfc: [38] },
  'bad-line': { severity: 'warning', meaning: 'An arrow or a line is repeated, or ends where it starts.', example: '(;AR[aa:cc][aa:cc])', sgfc: [14] },
  'null-character': { severity: 'warning', meaning: 'A text holds a zero character, at which many programs stop reading.', sgfc: [22] },
  'missing-version': { severity: 'hint', meaning: 'AP has a name but no colon and version.', example: '(;AP[foxwq])', sgfc: [23] },
  'missing-game-type': { severity: 'warning', meaning: 'The record has no GM, which means Go, but is of another game, as those of Little Golem are. Its points are left raw.', example: '(;EV[hex.ch.1];W[ff];B[swap])' },
  'unknown-notation': { severity: 'information', meaning: 'A chess record writes its moves in a notation other than ours. They are left raw.', example: '(;GM[3];W[Nf3];B[Nf6])' },
} as const satisfies Codes;

// prettier-ignore
const GAME_INFO_CODES = {
  'nonstandard-value': { severity: 'hint', meaning: 'A date, result, time, komi, rank or rule set is understood, but not spelled the standard way.', example: '(;TM[3h])', sgfc: [15] },
  'unreadable-game-info': { severity: 'warning', meaning: 'A date, result, time, komi or handicap has no reading.', example: '(;DT[last spring])', sgfc: [33] },
  'impossible-date': { severity: 'warning', meaning: 'The calendar has no such day.', example: '(;DT[2021-02-29])' },
  'scaled-komi': { severity: 'warning', meaning: 'The komi is in hundredths of a point or of a stone, as Fox writes it.', example: '(;KM[375])' },
  'unreachable-margin': { severity: 'information', meaning: 'No count gives the margin in RE with this komi. Counts in stones, the button, and half a point for a tie that White wins are allowed for.', example: '(;KM[6.5]RE[B+3])' },
  'resigner-moved-last': { severity: 'hint', meaning: 'The player who resigned made the last move. That happens, but RE may name the wrong winner.', example: '(;RE[W+R];B[pd])' },
  'handicap-mismatch': { severity: 'warning', meaning: 'HA disagrees with the number of black stones that the game starts with.', example: '(;HA[2];W[dd])', sgfc: [61] },
  'undeclared-handicap': { severity: 'hint', meaning: 'Black starts with several stones and White with none, but HA does not say so.', example: '(;AB[dp][pd];W[dd])', sgfc: [61] },
} as const satisfies Codes;

// prettier-ignore
const PLAY_CODES = {
  'move-on-stone': { severity: 'warning', meaning: 'A move is played on a stone. It replaces that stone. Where three or more illegal moves come within 20 moves of each other, only the first is reported, with a count of the rest.', example: '(;B[pd];W[pd])', sgfc: [58] },
  'suicide': { severity: 'warning', meaning: 'A move takes the last liberty of its own stones, and RU does not allow that.', example: '(;AW[ab][ba];B[aa])' },
  'ko-violation': { severity: 'warning', meaning: 'A ko is retaken at once.', example: '(;AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb])' },
  'superko': { severity: 'warning', meaning: 'A move repeats one of the last 1,000 positions, and RU forbids that.', example: '(;RU[AGA]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[];B[];W[bb])' },
  'illegal-move': { severity: 'warning', meaning: 'A chess move breaks the rules. Several close together are reported once, as for move-on-stone.', example: '(;GM[3];W[e2-e5])' },
  'same-color-twice': { severity: 'hint', meaning: 'One side moves twice in a row. Handicap moves, and moves after setup, are exempt.', example: '(;B[pd];W[dd];W[dp])', sgfc: [63] },
  'duplicate-variation': { severity: 'information', meaning: 'Two variations start with the same move.', example: '(;B[pd](;W[dd])(;W[dd]))' },
  'redundant-setup': { severity: 'hint', meaning: 'Setup leaves a point as it already was.', example: '(;W[dp];AW[dp])', sgfc: [39] },
  'setup-in-main-line': { severity: 'hint', meaning: 'Stones are added or removed in the middle of a game. Reported once a game.', example: '(;B[pd];AW[dp])', sgfc: [62] },
  'variation-undoes-move': { severity: 'hint', meaning: 'A variation starts by removing the previous move, so it hangs one node too low.', example: '(;B[pd](;W[dp])(;AE[pd];B[qd]))', sgfc: [56, 57] },
} as const satisfies Codes;

// prettier-ignore
const FILE_CODES = {
  'several-games': { severity: 'hint', meaning: 'The file holds more than one game, and some programs show only the first. Not reported for .sgfs files.', example: '(;B[pd])(;B[dd])', sgfc: [60] },
  'too-many-problems': { severity: 'information', meaning: 'A file lists at most 1,000 problems, the worst first. This counts the rest.' },
} as const satisfies Codes;

/** By the headings of the reference page. */
export const FAMILIES: Record<string, Codes> = {
  Syntax: SYNTAX_CODES,
  Properties: PROPERTY_CODES,
  Values: VALUE_CODES,
  'Game-info': GAME_INFO_CODES,
  Play: PLAY_CODES,
  Charsets: CHARSET_CODES,
  Files: FILE_CODES,
};

export const CODES = {
  ...SYNTAX_CODES,
  ...PROPERTY_CODES,
  ...VALUE_CODES,
  ...GAME_INFO_CODES,
  ...PLAY_CODES,
  ...CHARSET_CODES,
  ...FILE_CODES,
};
export type DiagnosticCode = keyof typeof CODES;

export const isDiagnosticCode = (code: string): code is DiagnosticCode => Object.hasOwn(CODES, code);
