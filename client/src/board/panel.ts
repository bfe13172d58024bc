import * as vscode from 'vscode';
import { GameCountRequest, GameListRequest, type GraphQuery, GraphRequest } from '../../../server/src/protocol/board';
import { onDidChangePlayState, playStateOf } from '../play/state';
import { type Cursor, isSgf, nameOf, type Services } from '../services';
import { isWithin, onWillMoveDocument } from '../documents';
import { cursorIn, leadingEditor } from '../editors';
import { pickGame } from './game-picker';
import { latestOnly } from '../latest';
import {
  DEFAULT_PREFERENCES,
  type FromView,
  type Preferences,
  type Shown,
  type Task,
  type ToView,
  VIEW_COMMANDS,
} from './messages';
import { NodeMarker } from './node-marker';
import { loadPage } from './page';
import { openPlace, type Place, placeOf } from './place';
import { type Screen, Session } from './session';

const NO_FILE = 'Open an SGF file to see its board.';
const gone = (uri: vscode.Uri): string => `${nameOf(uri)} was deleted or moved.`;
const PREFERENCES_KEY = 'board.preferences';

/** The one board. It shows whichever SGF document was last active. */
export class BoardPanel implements Screen {
  private readonly sessions = new Map<string, Session>();
  private readonly marker = new NodeMarker();
  private session: Session | undefined;
  private whyBlank = NO_FILE;
  private preferences: Preferences;
  /** The document and version whose games were last counted. */
  private counted = '';
  private isReturning = false;
  private isDisposed = false;

  constructor(
    private readonly services: Services,
    readonly tab: vscode.WebviewPanel,
    private readonly onDidMove: () => void,
  ) {
    const { context, server } = services;
    this.preferences = { ...DEFAULT_PREFERENCES, ...context.globalState.get(PREFERENCES_KEY) };
    const listeners = [
      tab.webview.onDidReceiveMessage((message: FromView) => this.receive(message)),
      tab.onDidChangeViewState(() => this.followTab()),
      server.onDidStart(() => this.session?.refresh()),
      onDidChangePlayState((state) => state.uri === this.session?.uri && this.post({ type: 'play', state })),
      vscode.window.onDidChangeActiveTextEditor((editor) => editor && isSgf(editor.document) && this.follow(editor)),
      vscode.workspace.onDidCloseTextDocument((document) => this.leave(document)),
      vscode.workspace.onDidDeleteFiles(({ files }) => this.followDeletion(files)),
      onWillMoveDocument((from, to) => void this.followMove(from, to)),
    ];
    tab.onDidDispose(() => {
      this.isDisposed = true;
      for (const each of [...listeners, this.marker, ...this.sessions.values()]) each.dispose();
    });
    tab.iconPath = vscode.Uri.joinPath(context.extensionUri, 'docs', 'icon.png');
    loadPage(tab.webview, context.extensionUri);
  }

  get cursor(): Cursor | undefined {
    return this.session && { document: this.session.document, offset: this.session.current.bookmark.offset };
  }

  /** False if the board has never shown that document. */
  moveTo({ document, offset }: Cursor): boolean {
    const session = this.sessions.get(document.uri.toString());
    session?.current.moveTo(offset);
    return session !== undefined;
  }

  show(document: vscode.TextDocument): Session {
    const uri = document.uri.toString();
    const editor = leadingEditor(document);
    const session =
      this.sessions.get(uri) ?? new Session(this.services.server, this, document, editor ? cursorIn(editor) : 0);
    this.sessions.set(uri, session);
    if (session === this.session) return session;
    this.session = session;
    this.whyBlank = NO_FILE;
    this.tab.title = `Board: ${nameOf(document.uri)}`;
    this.present();
    return session;
  }

  /** It gives way to any other document that the board has come to show meanwhile. */
  async restore(place: Place): Promise<void> {
    const file = vscode.Uri.parse(place.uri);
    try {
      const document = await openPlace(place);
      if (this.isDisposed || (this.session && this.session.document !== document)) return;
      if (isSgf(document)) return this.show(document).current.moveTo(place.offset);
    } catch (error) {
      const isGone = await vscode.workspace.fs.stat(file).then(
        () => false,
        ({ code }: vscode.FileSystemError) => code === 'FileNotFound',
      );
      this.whyBlank = isGone
        ? gone(file)
        : `The file cannot be opened. ${error instanceof Error ? error.message : error}`;
    }
    this.present();
  }

  shows(session: Session): boolean {
    return !this.isDisposed && session === this.session && this.tab.visible;
  }

  post(message: ToView): void {
    if (!this.isDisposed) void this.tab.webview.postMessage(message);
  }

  draw(shown: Shown): void {
    const { view, version, uri } = shown;
    this.post({ type: 'show', ...shown });
    this.onDidMove();
    if (typeof view === 'string') return;
    if (this.session && this.tab.active) this.marker.mark(this.session.document, view.span);
    if (view.isCollection) this.countGames(`${version} ${uri}`);
  }

  focus(): void {
    if (this.isDisposed) return;
    this.isReturning = !this.tab.active;
    this.tab.reveal();
  }

  wantsMoveNumbers(): boolean {
    return this.preferences.moveNumbers;
  }

  private followTab(): void {
    if (!this.tab.active) this.marker.clear();
    this.session?.refresh();
    if (!this.isReturning || !this.tab.active) return;
    this.isReturning = false;
    // When a tab is left and revealed in quick succession, VS Code may give the focus only to the frame around the view.
    this.post({ type: 'focus' });
  }

  private follow(editor: vscode.TextEditor): void {
    this.show(editor.document).current.adopt(editor);
  }

  private async followMove(from: vscode.TextDocument, to: Promise<vscode.TextDocument>): Promise<void> {
    const { cursor } = this;
    if (cursor?.document !== from) return;
    const document = await to;
    if (!this.isDisposed && isSgf(document)) this.show(document).current.moveTo(cursor.offset);
  }

  /** VS Code may keep the document of a deleted file open for minutes. */
  private followDeletion(files: readonly vscode.Uri[]): void {
    const document = this.session?.document;
    if (!document || !files.some((file) => isWithin(document, file))) return;
    this.session = undefined;
    this.whyBlank = gone(document.uri);
    this.present();
  }

  /** The board outlives the text's tab, as long as there is a file to go back to. */
  private leave(document: vscode.TextDocument): void {
    const session = this.sessions.get(document.uri.toString());
    if (!session) return;
    session.dispose();
    this.sessions.delete(session.uri);
    if (session !== this.session) return;
    this.session = undefined;
    if (document.isUntitled) this.present();
    else void this.restore(placeOf({ document, offset: session.current.bookmark.offset }));
  }

  private present(): void {
    const { session } = this;
    this.counted = '';
    this.post({ type: 'play', state: session && playStateOf(session.uri) });
    if (session) session.refresh();
    else this.post({ type: 'blank', reason: this.whyBlank });
  }

  private addTask(uri: string, task: Task): void {
    const session = this.sessions.get(uri);
    if (session) return session.add(task);
    if (task.type === 'comment') this.post({ type: 'receipt', uri, at: task.at, text: task.text, isWritten: false });
    this.post({ type: 'idle' });
  }

  private async receive(message: FromView): Promise<void> {
    const { session, services } = this;
    switch (message.type) {
      case 'ready':
        this.post({ type: 'preferences', preferences: this.preferences });
        return this.present();
      case 'preferences':
        this.preferences = message.preferences;
        session?.refresh();
        return services.context.globalState.update(PREFERENCES_KEY, message.preferences);
      case 'task':
        return this.addTask(message.uri, message.task);
      case 'graph':
        return this.sendGraph(message.query);
      case 'pickGame': {
        if (!session) return;
        const client = await services.server.client();
        const game = await pickGame(
          client.sendRequest(GameListRequest, { textDocument: { uri: session.uri } }),
          message.current,
        );
        if (game !== undefined) session.add({ type: 'goTo', game, node: 0 });
        return this.focus();
      }
      case 'command': {
        const { command } = message;
        if (!VIEW_COMMANDS.includes(command)) return;
        await vscode.commands.executeCommand(
          command,
          ...(command === 'sgf.stopPlaying' ? [session?.document.uri] : []),
        );
      }
    }
  }

  private readonly sendGraph = latestOnly(async (query: GraphQuery) => {
    const client = await this.services.server.client();
    if (!this.session) return;
    const { uri, document } = this.session;
    const reply = await client.sendRequest(GraphRequest, { ...query, textDocument: { uri } });
    if (reply?.version === document.version) this.post({ type: 'graph', uri, ...query, nodes: reply.nodes });
  });

  /** Apart from the view, because the first count reads the whole file. */
  private readonly countGames = latestOnly(async (text: string) => {
    const client = await this.services.server.client();
    const { session } = this;
    if (!session || text === this.counted) return;
    const count = await client.sendRequest(GameCountRequest, { textDocument: { uri: session.uri } });
    if (count === null || session !== this.session) return;
    this.counted = text;
    this.post({ type: 'gameCount', uri: session.uri, count });
  });
}
