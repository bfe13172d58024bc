import { computerFor, EngineError, locateAddress, type StartEngine, whyUnplayable } from '../../core/host';
import { PlayMoveRequest, PlayStartRequest, PlayStopRequest } from '../../protocol/play';
import type { Feature } from '../server';
import { PlaySession } from './session';

/** Play, with this way of starting Go engines. */
export const playWith =
  (startEngine: StartEngine): Feature =>
  (server) => {
    const { connection, documents } = server;
    const games = new Map<string, { session: PlaySession; over: Promise<void> }>();

    async function stop(uri: string): Promise<null> {
      for (let game; (game = games.get(uri));) {
        game.session.stop();
        await game.over;
      }
      return null;
    }

    connection.onRequest(PlayStartRequest, async ({ textDocument: { uri }, position, at, players, ...own }) => {
      while (games.has(uri)) await stop(uri);
      const document = documents.get(uri);
      if (!document) return { refusal: 'The document is not open.' };
      const located = at ? locateAddress(document.file, at) : document.locate(position);
      if (!located) return { refusal: 'That node is no longer in the text.' };
      const { gameType } = located.record;
      const refusal = whyUnplayable(located.record);
      if (!gameType || refusal) return { refusal: refusal ?? '' };

      const { settings } = server;
      // VS Code's settings may hold a workspace's commands, so a request that names any command gets none from them.
      const { engine, blackEngine, whiteEngine } = own;
      const commands =
        (engine ?? blackEngine ?? whiteEngine) !== undefined
          ? { engine, blackEngine, whiteEngine }
          : {
              engine: settings.engine?.command,
              blackEngine: settings.engine?.blackCommand,
              whiteEngine: settings.engine?.whiteCommand,
            };
      const options = {
        ...commands,
        timeout: settings.engine?.timeout,
        thinkingTime: settings.chess?.thinkingTime,
      };
      const session = new PlaySession(connection, document, located, players, (onProgress) =>
        computerFor(gameType, players, { ...options, onProgress }, startEngine),
      );
      games.set(uri, { session, over: session.run().finally(() => games.delete(uri)) });
      return null;
    });
    connection.onRequest(
      PlayMoveRequest,
      (params) => games.get(params.textDocument.uri)?.session.submit(params) ?? { refusal: 'No game is being played.' },
    );
    connection.onRequest(PlayStopRequest, ({ textDocument }) => stop(textDocument.uri));

    server.edited.event(({ document, edit }) => games.get(document.uri)?.session.recorder.shift(edit));
    documents.onDidChangeContent(({ document }) => games.get(document.uri)?.session.recorder.textChanged());
    documents.onDidClose(({ document }) => void stop(document.uri));
    server.stopping.event(() => games.forEach(({ session }) => session.stop()));
    return {};
  };

/** For the web build, which cannot start a process. */
export const playFeatures: Feature[] = [
  playWith(() => {
    throw new EngineError('no-engines', 'The web build has no Go engines. It plays chess, and Go between two humans.');
  }),
];
