import * as vscode from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions } from 'vscode-languageclient';
import type { InitializationOptions } from '../../server/src/protocol/core';

export type ClientFactory = (options: LanguageClientOptions) => Promise<BaseLanguageClient>;

const RUNNING = 2;

/** The language server, started only when something needs it: VS Code also activates us for any Markdown preview. */
export class LanguageServer implements vscode.Disposable {
  private starting: Promise<BaseLanguageClient> | undefined;
  private readonly preparations: ((client: BaseLanguageClient) => void)[] = [];
  private readonly started = new vscode.EventEmitter<BaseLanguageClient>();
  /** Fires each time that a server is up, also after a crash or a restart. A new server remembers nothing. */
  readonly onDidStart = this.started.event;
  /** Features may add to this while they activate. */
  readonly middleware: NonNullable<LanguageClientOptions['middleware']> = {};

  constructor(private readonly create: ClientFactory) {}

  /** Runs once, before the first start: the place to register handlers for what the server sends. */
  prepare(preparation: (client: BaseLanguageClient) => void): void {
    this.preparations.push(preparation);
  }

  client(): Promise<BaseLanguageClient> {
    return (this.starting ??= this.start());
  }

  async restart(): Promise<void> {
    const client = await this.client();
    if (client.isRunning()) await client.stop();
    await client.start();
  }

  async dispose(): Promise<void> {
    await (await this.starting)?.dispose();
  }

  private async start(): Promise<BaseLanguageClient> {
    const client = await this.create({
      documentSelector: [{ language: 'sgf' }],
      initializationOptions: {
        clientCommands: true,
        readsFiles: true,
        problemLink: 'command:sgf.explainProblem?%22{code}%22',
      } satisfies InitializationOptions,
      middleware: this.middleware,
    });
    client.onDidChangeState(({ newState }) => {
      if (newState === RUNNING) void client.start().then(() => this.started.fire(client));
    });
    for (const preparation of this.preparations) preparation(client);
    await client.start();
    return client;
  }
}
