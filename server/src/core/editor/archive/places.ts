import { positionAt } from '../../record/position';
import { fileNameOf, type GameRow } from '../../search/row';
import type { Span } from '../../syntax/edit';
import { NONE } from '../../syntax/tree';
import { locateAddress } from '../board/node-path';
import type { NodeAddress } from '../board/types';
import type { LocatedNode, OpenFile } from '../open-file';
import type { PositionQuery } from './types';

/** By its players, else by its name, else by its file. */
export function titleOfRow(row: GameRow): string {
  const { black, white, name, game } = row;
  if (black || white) return `${black ?? 'Black'} vs ${white ?? 'White'}`;
  return name ?? `${fileNameOf(row)}${game > 1 ? `, game ${game}` : ''}`;
}

/** The whole board after a node of a Go game, unless it is empty. */
export function positionQueryAt({ record, node }: LocatedNode): PositionQuery | undefined {
  if (record.gameType?.id !== 'go' || node === NONE) return undefined;
  const position = positionAt(record, record.gameType, node);
  return /[XO]/.test(position.rows.join('')) ? { position } : undefined;
}

export function spanOfAddress(file: OpenFile, address: NodeAddress): Span | undefined {
  const tree = locateAddress(file, address)?.record.tree;
  return tree && { start: tree.nodeStart(address.node), end: tree.nodeEnd(address.node) };
}
