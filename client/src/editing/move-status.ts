import type { MoveStatus } from '../../../server/src/core/host';
import { MoveStatusRequest } from '../../../server/src/protocol/editing';
import { type Cursor, paramsOf, type Services } from '../services';

export async function moveStatusAt({ server }: Services, cursor: Cursor): Promise<MoveStatus | null> {
  return (await server.client()).sendRequest(MoveStatusRequest, paramsOf(cursor));
}
