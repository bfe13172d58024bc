import * as vscode from 'vscode';
import type { GraphQuery, NodeAddress } from '../../../server/src/core/host';
import { GameCountRequest, GameListRequest, GraphRequest } from '../../../server/src/protocol/board';
import { linkList } from '../archive/list-link';
import { onDidChangePlayState, playStateOf } from '../play/state';
import { type Cursor, isSgf, nameOf, type Services } from '../services';
import { isWithin, onWillMoveDocument } from '../documents';
import { DocumentSession, isGone } from './document-session';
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
import { loadPage } from '../page';
import { openSaved, type SavedCursor, toSaved } from './saved-cursor';
import type { Job, Screen, Session } from './session';

const NO_FILE = 'Open an SGF file to see its board.';
const gone = (uri: vscode.Uri): string => `${nameOf(uri)} was deleted or moved.`;
const PREFERENCES_KEY = 'board.preferences';

/** The one board. It shows whichever SGF document was last active. */
export class BoardPanel implements Screen {
  private readonly sessions = new Map<string, DocumentSession>();
  private readonly marker = new NodeMarker();
  private session: DocumentSession | undefined;
  /** By URI, the jobs for a document that VS Code has closed and that is being opened again. */
  private readonly waiting = new Map<string, Job[]>();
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
      vscode.window.onDidChangeActiveTextEditor(
        (editor) => editor && isSgf(editor.document) && this.show(editor.document),
      ),
      vscode.workspace.onDidCloseTextDocument((document) => this.leave(document)),
      vscode.workspace.onDidDeleteFiles(({ files }) => this.followDeletion(files)),
      onWillMoveDocument((from, to) => void this.followMove(from, to)),
    ];
    tab.onDidDispose(() => {
      this.isDisposed = true;
      for (const each of [...listeners, this.marker]) each.dispose();
      for (const session of this.sessions.values()) session.closeWhenDone();
    });
    tab.iconPath = vscode.Uri.joinPath(context.extensionUri, 'docs', 'icon.png');
    linkList(services, tab, tab.onDidChangeViewState);
    loadPage(tab.webview, context.extensionUri, { bundle: 'main', title: 'Board' });
  }

  get cursor(): Cursor | undefined {
    return this.session && { document: this.session.document, offset: this.session.current.cursor.offset };
  }

  /** False if the board has never shown that document. */
  moveTo({ document, offset }: Cursor): boolean {
    const session = this.sessions.get(document.uri.toString());
    session?.current.moveTo(offset);
    return session !== undefined;
  }

  show(document: vscode.TextDocument): DocumentSession {
    const uri = document.uri.toString();
    const session = this.sessions.get(uri) ?? new DocumentSession(this.services.server, this, document);
    this.sessions.set(uri, session);
    if (session === this.session) return session;
    this.session = session;
    this.whyBlank = NO_FILE;
    this.tab.title = `Board: ${nameOf(document.uri)}`;
    this.present();
    return session;
  }

  /** Resolves once that node is drawn. */
  goTo(document: vscode.TextDocument, address: NodeAddress): Promise<unknown> {
    return new Promise((finish) => this.show(document).add({ task: { type: 'goTo', ...address }, finish }));
  }

  /** Goes back to a saved cursor, unless the board has come to show another document by the time its file is open. */
  async restore(saved: SavedCursor): Promise<void> {
    const file = vscode.Uri.parse(saved.uri);
    try {
      const document = await openSaved(saved);
      if (this.isDisposed || (this.session && this.session.document !== document)) return;
      if (isSgf(document)) return this.show(document).current.moveTo(saved.offset);
    } catch (error) {
      this.whyBlank = (await isGone(file))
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
  private async leave(document: vscode.TextDocument): Promise<void> {
    const session = this.sessions.get(document.uri.toString());
    if (!session) return;
    const { uri } = session;
    const jobs = session.close();
    this.sessions.delete(uri);
    if (session === this.session) {
      this.session = undefined;
      this.waiting.set(uri, jobs);
      if (document.isUntitled) this.present();
      else await this.restore(toSaved({ document, offset: session.current.cursor.offset }));
      this.waiting.delete(uri);
    }
    for (const job of jobs) this.addJob(uri, job);
  }

  private present(): void {
    const { session } = this;
    this.counted = '';
    this.post({ type: 'play', state: session && playStateOf(session.uri) });
    if (session) session.refresh();
    else this.post({ type: 'blank', reason: this.whyBlank });
  }

  private addJob(uri: string, job: Job): void {
    const [waiting, session] = [this.waiting.get(uri), this.sessions.get(uri)];
    if (waiting) waiting.push(job);
    else if (session) session.add(job);
    else job.finish(false);
  }

  private addTask(uri: string, task: Task): void {
    const finish = (isWritten: boolean): void => {
      if (task.type === 'comment' || task.type === 'appendComment')
        this.post({ type: 'receipt', uri, at: task.at, text: task.text, isWritten });
      this.post({ type: 'done' });
    };
    this.addJob(uri, { task, finish });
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
        if (game === undefined) return this.focus();
        return this.addJob(session.uri, { task: { type: 'goTo', game, node: 0 }, finish: () => this.focus() });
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

  /** A request of its own, because the first count reads the whole file. */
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
