import type { PlayState } from '../../../server/src/protocol/play';

/** Decides whether the cursor goes to a game's latest move: not while the user is at work in that text. */
export class Following {
  private inUse: string | undefined;
  private readonly playing = new Set<string>();

  /** The URI of the text in which the user has moved the cursor or typed; nothing once they have left it. */
  userIsIn(uri: string | undefined): void {
    this.inUse = uri;
  }

  /** Call this for every state. Putting the cursor on a node to start a game there does not count as work. */
  follows({ uri, ended }: PlayState): boolean {
    if (!this.playing.has(uri) && this.inUse === uri) this.inUse = undefined;
    if (ended) this.playing.delete(uri);
    else this.playing.add(uri);
    return uri !== this.inUse;
  }
}
