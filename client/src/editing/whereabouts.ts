import { type Whereabouts, WhereaboutsRequest } from '../../../server/src/protocol/editing';
import { type Cursor, paramsOf, type Services } from '../services';

export async function whereaboutsOf({ server }: Services, cursor: Cursor): Promise<Whereabouts | null> {
  return (await server.client()).sendRequest(WhereaboutsRequest, paramsOf(cursor));
}
