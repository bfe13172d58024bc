import * as vscode from 'vscode';
import { BoardRequest } from '../../../server/src/protocol/board';
import { PlayMoveRequest } from '../../../server/src/protocol/play';
import { isReadOnly } from '../documents';
import { applyEdits, cursorIn, editorsOf, placeCursor, runInText } from '../editors';
import type { LanguageServer } from '../language-server';
import { playStateOf } from '../play/state';
import type { ChangeCause, CursorCause, EditorCursor } from './current-node';
import { type Job, type Screen, Session, type SessionServer, type SessionText } from './session';

export const isGone = (uri: vscode.Uri): Thenable<boolean> =>
  vscode.workspace.fs.stat(uri).then(
    () => false,
    ({ code }: vscode.FileSystemError) => code === 'FileNotFound',
  );

const cursors = new WeakMap<vscode.TextEditor, EditorCursor>();

function cursorOf(editor: vscode.TextEditor): EditorCursor {
  const cursor = cursors.get(editor) ?? {
    get offset(): number {
      return cursorIn(editor);
    },
    moveTo: (offset: number) => placeCursor(editor, offset),
  };
  cursors.set(editor, cursor);
  return cursor;
}

const textOf = (document: vscode.TextDocument): SessionText => ({
  uri: document.uri.toString(),
  get version(): number {
    return document.version;
  },
  clamp: (offset) => document.offsetAt(document.positionAt(offset)),
  cursors: () => editorsOf(document).map(cursorOf),
  async apply(edits) {
    const rangeOf = (start: number, end: number): vscode.Range =>
      new vscode.Range(document.positionAt(start), document.positionAt(end));
    return applyEdits(
      document,
      edits.map(({ start, end, text }) => vscode.TextEdit.replace(rangeOf(start, end), text)),
    );
  },
  async lock() {
    // Unsaved changes exist only in this text, so work on them goes on.
    if (!document.isUntitled && !document.isDirty && (await isGone(document.uri))) return 'gone';
    return (await isReadOnly(document)) ? 'readOnly' : undefined;
  },
  async save() {
    // Unlike the document's own `save`, the workspace's gives an untitled text's tab to the new file.
    await (document.isUntitled ? vscode.workspace.save(document.uri) : document.save());
    return document.isUntitled;
  },
  run: (command) => runInText(document, command),
});

const serverFor = (server: LanguageServer, uri: string): SessionServer => ({
  ask: async (params) => (await server.client()).sendRequest(BoardRequest, params),
  isPlaying: () => playStateOf(uri) !== undefined,
  play: async (move, offset) =>
    (await (await server.client()).sendRequest(PlayMoveRequest, { textDocument: { uri }, move, offset }))?.refusal,
});

function causeOfChange({ reason }: vscode.TextDocumentChangeEvent): ChangeCause {
  if (reason === undefined) return 'edit';
  return reason === vscode.TextDocumentChangeReason.Undo ? 'undo' : 'redo';
}

function causeOfMove({ kind }: vscode.TextEditorSelectionChangeEvent): CursorCause {
  if (kind === undefined) return 'editor';
  return kind === vscode.TextEditorSelectionChangeKind.Command ? 'command' : 'user';
}

/** A session joined to VS Code: to a document, its editors and the language server. */
export class DocumentSession extends Session {
  readonly uri: string;
  private readonly listeners: vscode.Disposable;

  constructor(
    server: LanguageServer,
    screen: Screen,
    readonly document: vscode.TextDocument,
  ) {
    const text = textOf(document);
    super(serverFor(server, text.uri), screen, text);
    this.uri = text.uri;
    const { current } = this;
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (event.document !== document || event.contentChanges.length === 0) return;
        const edits = event.contentChanges.map(({ rangeOffset: start, rangeLength, text }) => ({
          start,
          end: start + rangeLength,
          text,
        }));
        current.onTextChanged(edits, causeOfChange(event));
      }),
      vscode.window.onDidChangeTextEditorSelection((event) => {
        if (event.textEditor.document === document)
          current.onCursorMoved(cursorOf(event.textEditor), causeOfMove(event));
      }),
      vscode.window.onDidChangeVisibleTextEditors(() => current.onEditorsChanged()),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        if (editor?.document === document) current.onEditorActivated(cursorOf(editor));
      }),
    );
  }

  override close(): Job[] {
    this.listeners.dispose();
    return super.close();
  }
}
