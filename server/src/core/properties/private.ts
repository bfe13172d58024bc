export interface PrivateProperty {
  name: string;
  /** Who writes it. */
  source: string;
}

const from = (source: string, names: Record<string, string>): [string, PrivateProperty][] =>
  Object.entries(names).map(([id, name]) => [id, { name, source }]);

/** Properties of no specification that real files often have. Most meanings are inferred from their values. */
export const PRIVATE_PROPERTIES: ReadonlyMap<string, PrivateProperty> = new Map([
  ...from('Fox', { TC: 'Number of overtime periods', TT: 'Seconds in an overtime period' }),
  ...from('the CWI archive', {
    JD: 'Japanese date',
    OH: 'Old-style handicap',
    EVX: 'Note on the event',
    DTX: 'Note on the date',
    REX: 'Note on the result',
    PX: 'Player of unknown colour',
    PY: 'Other player of unknown colour',
  }),
  ...from('KGS', { KGSDE: 'Dead stones', KGSSB: "Black's score", KGSSW: "White's score" }),
  ...from('Sabaki', { SBKV: "Black's win rate, in per cent" }),
  ...from('KaTrain', { KT: 'Engine analysis', KTV: 'Version of the engine analysis' }),
  ...from('Lizzie', { LZ: 'Engine analysis' }),
  ...from('MultiGo', { MULTIGOGM: 'Game type' }),
  ...from('Cyberoro and the Nihon Ki-in', { RD: 'Date', HD: 'Handicap' }),
]);
