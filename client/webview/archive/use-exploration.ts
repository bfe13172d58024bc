import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  type BoardView,
  columnOf,
  type Corners,
  findRegion,
  type ListQuery,
  type NextMove,
  rowOf,
  type Scene,
} from '../../../server/src/core/host';
import type { GameTarget } from '../../src/archive/messages';
import { host, useMessages } from '../host';
import { type ListPlace, TOP } from './game-list';
import { type Games, useGames } from './use-games';

interface Choices {
  region: Corners | undefined;
  filter: string;
  sameColors: boolean;
  variations: boolean;
}

const NO_CHOICES: Choices = { region: undefined, filter: '', sameColors: false, variations: false };

/** The user has opened a game of the list. While the board stays on that hit, the list stays as it was. */
interface Visit {
  list: ListQuery;
  place: ListPlace;
  /** Where the board was before the first such game. */
  origin: { target: GameTarget; region: Corners | undefined };
  /** `arrived`: the board has drawn the game, and the region has yet to follow. */
  phase: 'opening' | 'arrived' | 'shown';
  /** The game's file, and the query at the hit, where the position may lie in another corner. */
  hit?: { uri: string; key: string };
}

/** The Explore mode. It outlasts the file on the board, so that the user can go through the games that it lists. */
export interface Exploration extends Choices {
  games: Games;
  listPlace: ListPlace;
  nextMoves: NextMove[];
  /** If not, `nextMoves` are those of an earlier position. */
  areMovesCurrent: boolean;
  /** The `NextMove.id` whose games are listed. */
  nextMove: string | undefined;
  choose(change: Partial<Choices>): void;
  chooseNextMove(id: string | undefined): void;
  open(target: GameTarget, place: ListPlace): void;
  goBack: (() => void) | undefined;
}

function queryOf({ rows, toPlay, width, height }: Scene, { filter, region, ...options }: Choices): ListQuery {
  const fits = region?.every((point) => columnOf(point) < width && rowOf(point) < height);
  const search = { position: { rows, toPlay }, region: fits ? region : undefined, ...options };
  return { filter, order: 'date', descending: true, search };
}

/** `shown` is undefined while another mode is on. */
export function useExploration(shown: { uri: string; view: BoardView } | undefined): Exploration {
  const [choices, setChoices] = useState(NO_CHOICES);
  const [picked, setPicked] = useState<{ key: string; id: string | undefined }>();
  const [visit, setVisit] = useState<Visit>();
  const choose = (change: Partial<Choices>): void => setChoices((before) => ({ ...before, ...change }));

  const board = shown?.view.board;
  const scene = typeof board === 'object' && board.scene.game === 'go' ? board.scene : undefined;
  const query = scene && queryOf(scene, choices);
  const key = JSON.stringify(query ?? null);
  const region = query?.search?.region;
  const nextMove = picked?.key === key ? picked.id : undefined;

  /** Of several quick clicks, only the last one's game counts. */
  const stillOpening = useRef(0);
  function openGame(target: GameTarget): void {
    stillOpening.current++;
    host.postMessage({ type: 'openGame', target });
  }
  useMessages(({ type }) => {
    if (type === 'gameOpened' && --stillOpening.current === 0)
      setVisit((before) => before && { ...before, phase: 'arrived' });
  });
  useLayoutEffect(() => {
    if (visit?.hit && shown && visit.hit.uri !== shown.uri) setVisit(undefined);
    if (visit?.phase !== 'arrived') return;
    if (!shown || !scene) return setVisit(undefined);
    const found = visit.list.search && findRegion(visit.list.search, scene.rows);
    const hit = { uri: shown.uri, key: JSON.stringify(queryOf(scene, { ...choices, region: found })) };
    choose({ region: found });
    setVisit({ ...visit, phase: 'shown', hit });
  }, [visit, shown?.uri]);

  const isMoving = visit !== undefined && visit.phase !== 'shown';
  const isAtHit = isMoving || visit?.hit?.key === key;
  const games = useGames('explore', query && (isAtHit ? visit.list : { ...query, nextMove }));
  const movesAtHit = useGames('explore at hit', isAtHit && !isMoving ? query : undefined);
  const moves = isAtHit && movesAtHit.isCurrent ? movesAtHit : games;
  const withoutNextMove = JSON.stringify({ ...moves.answered, nextMove: undefined });

  return {
    ...choices,
    region,
    games,
    listPlace: isAtHit ? visit.place : TOP,
    nextMoves: moves.page?.nextMoves ?? [],
    areMovesCurrent: withoutNextMove === key,
    nextMove: isAtHit ? undefined : nextMove,
    choose,
    chooseNextMove(id) {
      setPicked({ key, id });
      if (visit?.hit) setVisit({ ...visit, hit: { ...visit.hit, key: '' } });
    },
    open(target, place) {
      if (!shown || !games.answered) return;
      const { game, node } = shown.view;
      const origin = visit?.origin ?? { target: { uri: shown.uri, address: { game, node } }, region };
      setVisit({ list: games.answered, place, origin, phase: 'opening' });
      openGame(target);
    },
    goBack:
      visit &&
      (() => {
        setVisit(undefined);
        choose({ region: visit.origin.region });
        openGame(visit.origin.target);
      }),
  };
}
