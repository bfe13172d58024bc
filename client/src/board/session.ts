import type { Intent } from '../../../server/src/core/host';
import type { BoardParams, BoardReply } from '../../../server/src/protocol/board';
import { CurrentNode, type EditableText } from './current-node';
import type { Shown, Task, ToView } from './messages';

/** How often an intent is tried again when typing overtakes it. A comment waits for as long as the text changes. */
const ATTEMPTS = 8;

/** Why a text must not be edited. */
export type Lock = 'readOnly' | 'gone';

const LOCK_MESSAGES: Record<Lock, string> = {
  readOnly: 'This file is read-only.',
  gone: 'This file was deleted or moved. Open it in its new place, or save to write it here again.',
};

/** What a session needs of an open document. */
export interface SessionText extends EditableText {
  readonly uri: string;
  lock(): Promise<Lock | undefined>;
  /** Tells whether it took the focus from the board, to ask for a name. */
  save(): Promise<boolean>;
  /** Takes the focus from the board. */
  run(command: 'undo' | 'redo'): Promise<void>;
}

/** What a session needs of the language server. */
export interface SessionServer {
  ask(params: BoardParams): Promise<BoardReply | null>;
  /** Whether a game is being played in the text. */
  isPlaying(): boolean;
  /** Hands a move to that game. Gives the reason if it is refused. */
  play(move: number | 'resign', offset: number): Promise<string | undefined>;
}

/** What a session needs of the panel. */
export interface Screen {
  shows(session: Session): boolean;
  draw(shown: Shown): void;
  post(message: ToView): void;
  focus(): void;
  wantsMoveNumbers(): boolean;
}

export interface Job {
  task: Task;
  /** Called once the view has been sent the outcome. */
  finish(succeeded: boolean): void;
}

const writesComment = (task: Task | undefined): boolean => task?.type === 'comment' || task?.type === 'appendComment';

/** Carries out the view's tasks on one document. One runs at a time, so each starts from the text that the last one left. */
export class Session {
  readonly current: CurrentNode;
  /** The first is under way. */
  private jobs: Job[] = [];
  /** The first job may have had an effect, so it must not be done again. */
  private hasActed = false;
  private isStale = false;
  private isBusy = false;
  private isClosed = false;
  private wasRefused = false;

  constructor(
    private readonly server: SessionServer,
    private readonly screen: Screen,
    private readonly text: SessionText,
  ) {
    this.current = new CurrentNode(text, () => this.refresh());
  }

  /** Stops, and returns the jobs that are still to do. */
  close(): Job[] {
    this.isClosed = true;
    return this.jobs.splice(this.hasActed ? 1 : 0);
  }

  /** A comment that was sent just before the board closed must still be written. */
  closeWhenDone(): void {
    if (this.jobs.length === 0) this.close();
    else this.add({ task: { type: 'step', by: 0 }, finish: () => this.close() });
  }

  refresh(): void {
    this.isStale = true;
    void this.work();
  }

  add(job: Job): void {
    this.jobs.push(job);
    void this.work();
  }

  private get needsDrawing(): boolean {
    return this.isStale && !this.isClosed && this.screen.shows(this);
  }

  private async work(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.jobs.length > 0 || this.needsDrawing) {
      const job = this.jobs.at(0);
      const succeeded = await this.attempt(job?.task);
      if (!job || job !== this.jobs[0]) continue;
      // With more jobs waiting, the last of them draws.
      if (this.jobs.length === 1 && this.needsDrawing) await this.attempt(undefined);
      this.hasActed = false;
      this.jobs.shift()?.finish(succeeded);
    }
    this.isBusy = false;
  }

  /** With no task, it only draws. */
  private async attempt(task: Task | undefined): Promise<boolean> {
    this.wasRefused = false;
    try {
      await this.perform(task);
    } catch (error) {
      this.refuse(`The board could not do that: ${error instanceof Error ? error.message : error}`);
    }
    return !this.wasRefused;
  }

  private async perform(task: Task | undefined): Promise<void> {
    switch (task?.type) {
      case 'save':
        this.hasActed = true;
        if (await this.text.save()) this.screen.focus();
        return;
      case 'undo':
      case 'redo':
        this.hasActed = true;
        if (await this.isLocked()) return;
        await this.text.run(task.type);
        this.current.moveEditors();
        return this.screen.focus();
      case 'resign':
        return this.tellOpponent('resign');
    }
    if (task?.type === 'play' && this.server.isPlaying()) return this.tellOpponent(task.move);
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const { version } = this.text;
      if (await this.ask(task)) return;
      if (writesComment(task) && this.text.version !== version) attempt = 0;
    }
    if (task) this.refuse('The text kept changing, or cannot be changed, so nothing was done.');
  }

  /** During a game, the play loop records the moves. */
  private async tellOpponent(move: number | 'resign'): Promise<void> {
    this.hasActed = true;
    if (await this.isLocked()) return;
    const refusal = await this.server.play(move, this.current.cursor.offset);
    if (refusal !== undefined) this.refuse(refusal);
  }

  /** False if the text changed meanwhile, in which case nothing was done. */
  private async ask(intent: Intent | undefined): Promise<boolean> {
    const { text, current, screen } = this;
    const { uri } = text;
    const { cursor, deliberateMoves } = current;
    this.isStale = false;
    const reply = await this.server.ask({
      ...cursor,
      textDocument: { uri },
      version: text.version,
      moveNumbers: screen.wantsMoveNumbers(),
      intent,
    });
    if (this.isClosed) return true;
    if (reply?.version !== text.version) return false;
    const { offset, trail, version } = reply;
    if (intent) this.hasActed = true;
    if ('edits' in reply) {
      if (await this.isLocked()) return true;
      if (version !== text.version || !(await current.edit(reply.edits, { offset, trail }, deliberateMoves)))
        return false;
      if (version === text.version) this.refuse(LOCK_MESSAGES.readOnly);
      current.moveEditors();
      // Only the new text shows where the cursor can rest.
      if (!writesComment(intent) && this.jobs.length === 1) await this.ask({ type: 'step', by: 0 });
      return true;
    }
    // A step gives way to a deliberate move that came meanwhile, but not to an editor that restores its cursor.
    const isWanted = intent ? current.deliberateMoves === deliberateMoves : current.cursor === cursor;
    const hasMoved = offset !== current.cursor.offset;
    if (isWanted) current.cursor = { offset, trail };
    if (screen.shows(this)) screen.draw({ uri, version, view: reply.view });
    if (reply.refusal) this.refuse(reply.refusal);
    if (isWanted && hasMoved) current.moveEditors();
    return true;
  }

  private async isLocked(): Promise<boolean> {
    const lock = await this.text.lock();
    if (lock) this.refuse(LOCK_MESSAGES[lock]);
    return lock !== undefined;
  }

  private refuse(text: string): void {
    this.wasRefused = true;
    this.screen.post({ type: 'refusal', text });
  }
}
