import * as vscode from 'vscode';
import { BoardRequest, type Intent } from '../../../server/src/protocol/board';
import { PlayMoveRequest } from '../../../server/src/protocol/play';
import type { LanguageServer } from '../language-server';
import { playStateOf } from '../play/state';
import { CurrentNode } from './current-node';
import { isReadOnly, READ_ONLY } from '../documents';
import { runInText } from '../editors';
import type { Shown, Task, ToView } from './messages';

/** How often an intent is tried again when typing overtakes it. A comment waits for as long as the text changes. */
const ATTEMPTS = 8;

/** The panel, as one document sees it. */
export interface Screen {
  shows(session: Session): boolean;
  draw(shown: Shown): void;
  post(message: ToView): void;
  focus(): void;
  wantsMoveNumbers(): boolean;
}

/** Carries out the view's tasks on one document. One runs at a time, so each starts from the text that the last one left. */
export class Session implements vscode.Disposable {
  readonly uri: string;
  readonly current: CurrentNode;
  private readonly tasks: Task[] = [];
  private isStale = false;
  private isBusy = false;
  private wasRefused = false;

  constructor(
    private readonly server: LanguageServer,
    private readonly screen: Screen,
    readonly document: vscode.TextDocument,
    offset: number,
  ) {
    this.uri = document.uri.toString();
    this.current = new CurrentNode(document, offset, () => this.refresh());
  }

  dispose(): void {
    this.current.dispose();
  }

  refresh(): void {
    this.isStale = true;
    void this.work();
  }

  add(task: Task): void {
    this.tasks.push(task);
    void this.work();
  }

  private async work(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    for (let task; (task = this.tasks.shift()) || (this.isStale && this.screen.shows(this));) {
      this.wasRefused = false;
      try {
        await this.perform(task);
      } catch (error) {
        this.refuse(`The language server did not answer: ${error instanceof Error ? error.message : error}`);
      }
      if (task?.type === 'comment')
        this.screen.post({ type: 'receipt', uri: this.uri, at: task.at, text: task.text, isWritten: !this.wasRefused });
      if (task && this.tasks.length === 0) this.screen.post({ type: 'idle' });
    }
    this.isBusy = false;
  }

  private async perform(task: Task | undefined): Promise<void> {
    switch (task?.type) {
      case 'save':
        if (!this.document.isUntitled) return void (await this.document.save());
        // Unlike the document's own `save`, this gives its tab to the new file.
        await vscode.workspace.save(this.document.uri);
        return this.screen.focus();
      case 'undo':
      case 'redo':
        await runInText(this.document, task.type);
        this.current.moveCursors();
        return this.screen.focus();
      case 'resign':
        return this.tellOpponent('resign');
    }
    if (task?.type === 'play' && playStateOf(this.uri)) return this.tellOpponent(task.move);
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const { version } = this.document;
      if (await this.ask(task)) return;
      if (task?.type === 'comment' && this.document.version !== version) attempt = 0;
    }
    if (task) this.refuse('The text kept changing, or cannot be changed, so nothing was done.');
  }

  /** During a game, the play loop records the moves. */
  private async tellOpponent(move: number | 'resign'): Promise<void> {
    if (await isReadOnly(this.document)) return this.refuse(READ_ONLY);
    const client = await this.server.client();
    const { offset } = this.current.bookmark;
    const reply = await client.sendRequest(PlayMoveRequest, { textDocument: { uri: this.uri }, move, offset });
    if (reply) this.refuse(reply.refusal);
  }

  /** False if the text changed meanwhile, in which case nothing was done. */
  private async ask(intent: Intent | undefined): Promise<boolean> {
    const { document, current, screen, uri } = this;
    this.isStale = false;
    const client = await this.server.client();
    const { bookmark, moves } = current;
    const reply = await client.sendRequest(BoardRequest, {
      ...bookmark,
      textDocument: { uri },
      version: document.version,
      moveNumbers: screen.wantsMoveNumbers(),
      intent,
    });
    if (reply?.version !== document.version) return false;
    const { offset, trail, version } = reply;
    if ('edits' in reply) {
      if (await isReadOnly(document)) {
        this.refuse(READ_ONLY);
        return true;
      }
      const edits = reply.edits.map((edit) => client.protocol2CodeConverter.asTextEdit(edit));
      if (version !== document.version || !(await current.edit(edits, { offset, trail }, moves))) return false;
      if (version === document.version) this.refuse(READ_ONLY);
      current.moveCursors();
      // Only the new text shows where the cursor can rest.
      if (intent?.type !== 'comment' && this.tasks.length === 0) this.tasks.push({ type: 'step', by: 0 });
      return true;
    }
    // If the user has moved the cursor meanwhile, that wins.
    const isWanted = current.bookmark === bookmark;
    if (isWanted) current.bookmark = { offset, trail };
    if (screen.shows(this)) screen.draw({ uri, version, view: reply.view });
    if (reply.refusal) this.refuse(reply.refusal);
    if (isWanted && offset !== bookmark.offset) current.moveCursors();
    return true;
  }

  private refuse(text: string): void {
    this.wasRefused = true;
    this.screen.post({ type: 'refusal', text });
  }
}
