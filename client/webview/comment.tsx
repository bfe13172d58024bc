import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView, NodeAddress } from '../../server/src/protocol/board';
import type { Task } from '../src/board/messages';
import { focusBoard } from './button';
import { dispatchKey, useKeys } from './keys';

/** A pause this long writes what was typed, as one undo step. */
const PAUSE_MS = 400;

interface Draft {
  at: NodeAddress;
  typed: string;
  /** The comment as the text has had it since typing began, the latest last. Replies may still show any of them. */
  written: string[];
  /** The latest of them that a reply has shown. The text still has it if the later ones were refused. */
  shown: string;
}

interface CommentProps {
  view: BoardView;
  send: (task: Task) => void;
}

/** What is typed goes to the node that it was typed for, even if the board has moved on by then. */
export function Comment({ view, send }: CommentProps): JSX.Element {
  const { game, node, comment, remarks } = view;
  const box = useRef<HTMLTextAreaElement>(null);
  const draft = useRef<Draft | undefined>(undefined);
  const timer = useRef(0);

  function write(): void {
    clearTimeout(timer.current);
    if (!draft.current) return;
    const { at, typed, written, shown } = draft.current;
    const last = written[written.length - 1];
    if (typed === last) return;
    written.push(typed);
    send({ type: 'comment', at, text: typed, replaces: [shown, last] });
  }

  useLayoutEffect(() => {
    const { current } = draft;
    if (current?.at.game === game && current.at.node === node && current.written.includes(comment)) {
      current.shown = comment;
      if (document.activeElement === box.current && document.hasFocus()) return;
    }
    write();
    draft.current = undefined;
    if (box.current && box.current.value !== comment) {
      box.current.value = comment;
      box.current.scrollTop = 0;
    }
  }, [view]);
  useLayoutEffect(() => write, []);

  function onInput({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    draft.current ??= { at: { game, node }, typed: '', written: [comment], shown: comment };
    // SGF reads these as spaces.
    draft.current.typed = currentTarget.value.replace(/[\t\v\f]/g, ' ');
    clearTimeout(timer.current);
    timer.current = window.setTimeout(write, PAUSE_MS);
  }

  function save(): void {
    write();
    send({ type: 'save' });
  }

  useKeys({ c: () => box.current?.focus() });
  return (
    <section class="comment">
      {remarks.length > 0 && <h2>{remarks.join(' · ')}</h2>}
      <textarea
        ref={box}
        aria-label="Comment"
        placeholder="Add a comment"
        spellcheck={false}
        onInput={onInput}
        onBlur={write}
        onKeyDown={(event) => dispatchKey(event, { Escape: focusBoard, 'Mod+s': save })}
      />
    </section>
  );
}
