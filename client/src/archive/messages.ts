import type { ListedGame, ListParams, ListReply } from '../../../server/src/protocol/archive';

// Between the extension and a page that lists games: the Games view, or the board in its Explore mode.

export type ArchiveAction = 'stop' | 'resume' | 'showSkipped' | 'addFolder';

export type GameTarget = Pick<ListedGame, 'uri' | 'address'>;

export type FromList =
  | { type: 'listGames'; params: ListParams }
  | { type: 'openGame'; target: GameTarget }
  | { type: 'archiveAction'; action: ArchiveAction };

export type ToList =
  | { type: 'games'; params: ListParams; reply: ListReply }
  /** The list should ask again. */
  | { type: 'gamesChanged' }
  /** Answers `openGame`, once the board has drawn the game or failed to. */
  | { type: 'gameOpened' };
