import {
  type ClientCapabilities,
  type CodeActionContext,
  type CodeActionKind,
  type Command,
  type Connection,
  type Diagnostic,
  DidChangeConfigurationNotification,
  Emitter,
  PositionEncodingKind,
  type ServerCapabilities,
  TextDocuments,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import type { Edit, Span } from '../core/host';
import type { InitializationOptions } from '../protocol/core';
import { SgfDocument } from './document';
import type { Settings } from './settings';

/** A code action. Its edits are worked out only when they are needed. */
export interface Action {
  title: string;
  kind: CodeActionKind;
  edits?: () => Edit[] | Promise<Edit[]>;
  command?: Command;
  diagnostics?: Diagnostic[];
  isPreferred?: boolean;
  disabled?: { reason: string };
}
export type ActionProvider = (
  document: SgfDocument,
  span: Span,
  context: CodeActionContext,
) => Action[] | Promise<Action[]>;

/** Registers its handlers, and returns the capabilities that they add. */
export type Feature = (server: Server) => ServerCapabilities;

/** What every feature shares. */
export class Server {
  settings: Settings = {};
  client: ClientCapabilities = {};
  clientName = '';
  options: InitializationOptions = {};
  /** The URIs of the workspace's folders. */
  folders: string[] = [];
  readonly foldersChanged = new Emitter<void>();
  readonly actionProviders: ActionProvider[] = [];
  /** Fires for each change to a text, in the offsets of the text just before it. */
  readonly edited = new Emitter<{ document: SgfDocument; edit: Edit }>();
  readonly settingsChanged = new Emitter<void>();
  /** Fire this when a document's diagnostics may have changed although its text has not. */
  readonly factsChanged = new Emitter<SgfDocument>();
  /** Fires when the client asks the server to stop. */
  readonly stopping = new Emitter<void>();
  readonly documents = new TextDocuments<SgfDocument>({
    create: (uri, _language, version, text) => new SgfDocument(uri, version, text, this.clientName),
    update: (document, changes, version) => {
      document.update(changes, version, (edit) => this.edited.fire({ document, edit }));
      return document;
    },
  });
  private settingsLoads = 0;

  constructor(readonly connection: Connection) {}

  /** Wraps a request handler so that it gets its document. One that is not open gets `null`. */
  withDocument<Params extends { textDocument: { uri: string } }, Rest extends unknown[], Result>(
    handler: (document: SgfDocument, params: Params, ...rest: Rest) => Result,
  ): (params: Params, ...rest: Rest) => Result | null {
    return (params, ...rest) => {
      const document = this.documents.get(params.textDocument.uri);
      return document ? handler(document, params, ...rest) : null;
    };
  }

  /** For a request to the client that we can do without. Left uncaught, an error in reply would end the server. */
  logFailure(what: string, request: Promise<unknown>): void {
    request.catch((error: Error) => this.connection.console.warn(`Could not ${what}: ${error.message}`));
  }

  listen(features: readonly Feature[]): void {
    const { connection } = this;
    connection.onInitialize(({ capabilities, clientInfo, initializationOptions, workspaceFolders, rootUri }) => {
      this.client = capabilities;
      this.clientName = clientInfo?.name ?? '';
      this.options = initializationOptions ?? {};
      this.folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
      const offered: ServerCapabilities = {
        // Every client must support it, and our offsets count in it.
        positionEncoding: PositionEncodingKind.UTF16,
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      };
      for (const feature of features) Object.assign(offered, feature(this));
      return { capabilities: offered, serverInfo: { name: 'sgf' } };
    });
    connection.onInitialized(() => {
      if (this.client.workspace?.workspaceFolders) {
        connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
          const kept = this.folders.filter((folder) => !removed.some(({ uri }) => uri === folder));
          this.folders = [...kept, ...added.map(({ uri }) => uri)];
          this.foldersChanged.fire();
        });
      }
      if (this.client.workspace?.didChangeConfiguration?.dynamicRegistration) {
        const registered = connection.client.register(DidChangeConfigurationNotification.type, { section: 'sgf' });
        this.logFailure('watch the settings', registered);
      }
      if (this.client.workspace?.configuration) this.logFailure('read the settings', this.loadSettings());
    });
    connection.onDidChangeConfiguration(({ settings }) =>
      this.logFailure('read the settings', this.loadSettings(settings?.sgf)),
    );
    connection.onShutdown(() => {
      // Work in progress ends at its next pause.
      for (const document of this.documents.all()) document.isClosed = true;
      this.stopping.fire();
    });
    this.documents.onDidClose(({ document }) => (document.isClosed = true));
    this.documents.listen(connection);
    connection.listen();
  }

  private async loadSettings(pushed?: Settings): Promise<void> {
    const canAsk = this.client.workspace?.configuration;
    const load = ++this.settingsLoads;
    const settings: Settings = pushed ?? (canAsk && (await this.connection.workspace.getConfiguration('sgf'))) ?? {};
    // A slow reply must not undo a later change.
    if (load !== this.settingsLoads || JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    this.settings = settings;
    this.settingsChanged.fire();
  }
}
