import type { Connection } from 'vscode-languageserver';
import {
  type Edit,
  type LocatedNode,
  NodeTracker,
  type Recorder,
  type Turn,
  turnAt,
  whyUnplayable,
} from '../../core/host';
import type { SgfDocument } from '../document';
import { Waiting } from './waiting';

/** How long a client may take to report the change that made it accept or refuse an edit. */
const REPORT_MS = 3000;

/** Records a game in an open document, by asking the client to edit it. */
export class DocumentRecorder implements Recorder {
  private readonly tracker: NodeTracker;
  private latest: { key: string; version: number } | undefined;
  private outdating = new AbortController();
  private readonly change = new Waiting<void>();

  /** `onObstacle` hears why the game must wait for the user to mend the text. */
  constructor(
    private readonly connection: Connection,
    private readonly document: SgfDocument,
    start: LocatedNode,
    private readonly signal: AbortSignal,
    private readonly onObstacle: (reason: string) => void,
  ) {
    this.tracker = new NodeTracker(start);
  }

  get located(): LocatedNode {
    return this.tracker.find(this.document.file);
  }

  get outdated(): AbortSignal {
    return this.outdating.signal;
  }

  async read(): Promise<Turn> {
    for (;;) {
      this.signal.throwIfAborted();
      const { located } = this;
      const obstacle = whyUnplayable(located.record);
      if (!obstacle) {
        const turn = turnAt(located.record, located.node);
        this.latest = { key: turn.key, version: this.document.version };
        if (this.outdating.signal.aborted) this.outdating = new AbortController();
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
    this.tracker.set(this.document.file.locate(offset));
    this.outdating.abort();
  }

  shift(edit: Edit): void {
    this.tracker.shift(edit);
  }

  /** Call this after the edits of each new version. While the syntax is broken, no player is interrupted. */
  textChanged(): void {
    const { record, node } = this.located;
    if (!whyUnplayable(record) && turnAt(record, node).key !== this.latest?.key) this.outdating.abort();
    this.change.give();
  }
}
