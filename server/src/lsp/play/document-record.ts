import type { Connection } from 'vscode-languageserver';
import type { GameRecord } from '../../core/play/roles';
import { type Turn, turnAt, whyUnplayable } from '../../core/play/turn';
import type { Place } from '../../core/record/file';
import type { Edit } from '../../core/syntax/edit';
import type { SgfDocument } from '../document';
import { Bookmark } from './bookmark';
import { Waiting } from './waiting';

/** How long a client may take to report the change that made it accept or refuse an edit. */
const REPORT_MS = 3000;

/** An open document as the record of a game. It is edited only through the client, like any other text. */
export class DocumentRecord implements GameRecord {
  private readonly bookmark: Bookmark;
  private latest: { key: string; version: number } | undefined;
  private watch = new AbortController();
  private readonly change = new Waiting<void>();

  /** `onObstacle` hears why the game must wait for the user to mend the text. */
  constructor(
    private readonly connection: Connection,
    private readonly document: SgfDocument,
    start: Place,
    private readonly signal: AbortSignal,
    private readonly onObstacle: (reason: string) => void,
  ) {
    this.bookmark = new Bookmark(start);
  }

  get place(): Place {
    return this.bookmark.find(this.document.file);
  }

  get outdated(): AbortSignal {
    return this.watch.signal;
  }

  async read(): Promise<Turn> {
    for (;;) {
      this.signal.throwIfAborted();
      const { place } = this;
      const obstacle = whyUnplayable(place.kifu);
      if (!obstacle) {
        const turn = turnAt(place.kifu, place.node);
        this.latest = { key: turn.key, version: this.document.version };
        if (this.watch.signal.aborted) this.watch = new AbortController();
        return turn;
      }
      this.onObstacle(obstacle);
      await this.change.next(this.signal);
    }
  }

  async apply(edits: Edit[]): Promise<boolean> {
    const { document } = this;
    const { version } = document;
    if (version !== this.latest?.version) return false;
    const { applied } = await this.connection.workspace.applyEdit({
      label: 'Play',
      edit: document.workspaceEdit(edits),
    });
    if (document.version !== version) return applied;
    const timer = setTimeout(() => this.change.give(), REPORT_MS);
    await this.change.next(this.signal).finally(() => clearTimeout(timer));
    if (document.version === version) throw new Error('The editor did not take the move. Is the file read-only?');
    return applied;
  }

  moveTo(offset: number): void {
    this.bookmark.set(this.document.file.locate(offset));
    this.watch.abort();
  }

  shift(edit: Edit): void {
    this.bookmark.shift(edit);
  }

  /** Call this after the edits of each new version. Half-typed text interrupts nobody. */
  textChanged(): void {
    const { kifu, node } = this.place;
    if (!whyUnplayable(kifu) && turnAt(kifu, node).key !== this.latest?.key) this.watch.abort();
    this.change.give();
  }
}
