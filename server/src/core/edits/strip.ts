import { readKataGoComment } from '../properties/analysis';
import { ID } from '../properties/lookup';
import type { GameRecord } from '../record/game-record';
import { editsOfRewrites, makeProperty, type Rewrites } from '../record/property-edits';
import type { Edit } from '../syntax/edit';
import { codeOf, OTHER_CODE } from '../syntax/identifier';
import type { PropertyId, Tree } from '../syntax/tree';

/** KaTrain's and Lizzie's: encoded moves and scores, which no transformation of ours can follow. */
const OPAQUE_ANALYSIS = ['KT', 'KTV', 'LZ', 'LZOP'];
const ANALYSIS = [...OPAQUE_ANALYSIS, 'SBKV', 'SBKS'];
/** KaTrain divides a comment with one invisible mark, and tags the parts that it wrote itself with another. */
const KATRAIN_DIVIDER = '\u3164\u3164';
const KATRAIN_TAG = '\u3164\u200b';

function removalsOf(tree: Tree, identifiers: readonly string[]): Rewrites {
  const codes = new Set(identifiers.map(codeOf));
  const rewrites: Rewrites = new Map();
  for (let property = 0; property < tree.propertyCount; property++) {
    const code = tree.code(property);
    if (codes.has(code) && (code !== OTHER_CODE || identifiers.includes(tree.identifier(property))))
      rewrites.set(property, '');
  }
  return rewrites;
}

export const opaqueAnalysis = ({ tree }: GameRecord): Rewrites => removalsOf(tree, OPAQUE_ANALYSIS);

/** What a person wrote in a comment that is partly or wholly an engine's. */
function humanPart(raw: string): string {
  if (readKataGoComment(raw)) return '';
  if (!raw.includes(KATRAIN_TAG)) return raw;
  const notes = raw.split(KATRAIN_DIVIDER).filter((part) => part.trim() !== '' && !part.includes(KATRAIN_TAG));
  // Trimming must not leave a backslash to escape the closing bracket.
  return notes.join('').replace(/^\s+|(?<![\\\s])\s+$/g, '');
}

function withoutEngineText(tree: Tree, comment: PropertyId): string | undefined {
  const raws = tree.valueIds(comment).map((value) => tree.raw(value));
  const kept = raws.map(humanPart);
  return kept.every((raw, index) => raw === raws[index]) ? undefined : makeProperty('C', kept.filter(Boolean));
}

/** The private properties of analysis programs, KataGo's comments, and KaTrain's part of a comment. */
export function analysisIn({ tree }: GameRecord): Rewrites {
  const rewrites = removalsOf(tree, ANALYSIS);
  for (let property = 0; property < tree.propertyCount; property++) {
    const text = tree.code(property) === ID.C ? withoutEngineText(tree, property) : undefined;
    if (text !== undefined) rewrites.set(property, text);
  }
  return rewrites;
}

/** Only C counts as a comment: GC is game-info, and N names a node. */
export const commentsIn = ({ tree }: GameRecord): Rewrites => removalsOf(tree, ['C']);

export const stripAnalysis = (record: GameRecord): Edit[] => editsOfRewrites(record.tree, analysisIn(record));
export const stripComments = (record: GameRecord): Edit[] => editsOfRewrites(record.tree, commentsIn(record));
