// prettier-ignore
export const CHARSET_CODES = {
  'missing-charset': { severity: 'warning', meaning: 'The game has no CA, and its text is neither ASCII nor UTF-8, so the bytes have several readings. The message previews the likely ones.' },
  'undeclared-charset': { severity: 'hint', meaning: 'The charset is clear, but the game has no CA, so other programs may read its text as ISO-8859-1.', example: '(;PB[José])' },
  'unknown-charset': { severity: 'warning', meaning: 'CA names no known charset, and counts as absent.', example: '(;CA[no-such-set])', sgfc: [72] },
  'charset-mismatch': { severity: 'warning', meaning: 'CA is at odds with the bytes, or with the charset that the file is read in.', example: '(;CA[ISO-8859-1]C[黑先])', sgfc: [74] },
  'mixed-charsets': { severity: 'information', meaning: 'A game names another charset than the first game does. Nothing is misread here, but other programs may read the whole file in one charset.', sgfc: [74] },
  'invalid-bytes': { severity: 'warning', meaning: 'Some bytes are not valid in the charset, as when a name was cut in the middle of a character. They show as U+FFFD, and are kept on saving. Reported once a game.', sgfc: [71] },
  'unencodable-character': { severity: 'warning', meaning: 'The editor holds a character that the charset of the file lacks. Saving asks whether to convert the file to UTF-8. Reported once a game.' },
} as const;
