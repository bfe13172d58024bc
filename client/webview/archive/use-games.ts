import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ListQuery } from '../../../server/src/core/host';
import type { ArchiveState, ListPage, ListReply } from '../../../server/src/protocol/archive';
import { host, useMessages } from '../host';

/** Rows are asked for in blocks of this many, with a block to spare on each side, so most scrolling asks nothing. */
const BLOCK = 40;

/** The rows of a query that are in view. */
export interface Games {
  state: ArchiveState | undefined;
  /** The latest that came. It may be for an earlier query. */
  page: ListPage | undefined;
  /** Why there is no page. */
  refusal: string | undefined;
  /** The query that the page answers. */
  answered: ListQuery | undefined;
  isCurrent: boolean;
  /** Tells which rows are in view. */
  look(first: number, last: number): void;
}

/** With no query, nothing is asked and the last page stays. */
export function useGames(list: string, query: ListQuery | undefined): Games {
  const key = query && JSON.stringify(query);
  const [answer, setAnswer] = useState<{ query: ListQuery; key: string; reply: ListReply }>();
  const [[start, end], setRows] = useState<number[]>([0, 2 * BLOCK]);
  const [changes, setChanges] = useState(0);
  const wanted = useRef(key);
  wanted.current = key;

  useMessages((message) => {
    if (message.type === 'gamesChanged') setChanges((count) => count + 1);
    if (message.type !== 'games' || message.params.list !== list) return;
    const { params, reply } = message;
    const key = JSON.stringify(params.query);
    if (key === wanted.current) setAnswer({ query: params.query, key, reply });
  });
  useLayoutEffect(() => {
    if (query) host.postMessage({ type: 'listGames', params: { list, query, start, end } });
  }, [key, start, end, changes]);

  const { state, page } = answer?.reply ?? {};
  return {
    state,
    page: typeof page === 'string' ? undefined : page,
    refusal: typeof page === 'string' ? page : undefined,
    answered: answer?.query,
    isCurrent: key !== undefined && answer?.key === key,
    look(first, last) {
      const rows = [Math.max(0, Math.floor(first / BLOCK) - 1) * BLOCK, (Math.floor(last / BLOCK) + 2) * BLOCK];
      if (rows[0] !== start || rows[1] !== end) setRows(rows);
    },
  };
}
