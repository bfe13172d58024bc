import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardView, Route } from '../../server/src/protocol/board';
import type { Task } from '../src/board/messages';
import { focusBoard } from './button';
import { useMessages } from './host';
import { dispatchKey, useKeys } from './keys';

/** A pause this long writes what was typed, as one undo step. */
const PAUSE_MS = 400;

interface Draft {
  at: Route;
  moveNumber: number;
  typed: string;
  /** The comment as the text has had it since typing began, the latest last. Replies may still show any of them. */
  written: string[];
  /** The latest of them that is known to have arrived. The text still has it if the later ones were refused. */
  confirmed: string;
}

interface CommentProps {
  view: BoardView;
  send: (task: Task) => void;
}

const isSame = (one: Route, other: Route | undefined): boolean => JSON.stringify(one) === JSON.stringify(other);

/** From the first key until it loses the focus, the box stays with one node, even if the board moves on. */
export function Comment({ view, send }: CommentProps): JSX.Element {
  const { route, moveNumber, comment, remarks } = view;
  const box = useRef<HTMLTextAreaElement>(null);
  const draft = useRef<Draft | undefined>(undefined);
  const timer = useRef(0);
  const [, redraw] = useState({});

  function write(): void {
    clearTimeout(timer.current);
    if (!draft.current) return;
    const { at, typed, written, confirmed } = draft.current;
    const last = written[written.length - 1];
    if (typed === last) return;
    written.push(typed);
    send({ type: 'comment', at, text: typed, replaces: [confirmed, last] });
  }

  function finish(): void {
    write();
    draft.current = undefined;
  }

  function showComment(): void {
    if (draft.current) redraw({});
    finish();
    if (box.current && box.current.value !== comment) {
      box.current.value = comment;
      box.current.scrollTop = 0;
    }
  }

  const isLeftBehind = (): boolean => draft.current !== undefined && !isSame(draft.current.at, route);
  useLayoutEffect(() => {
    const hasFocus = document.activeElement === box.current && document.hasFocus();
    if (!hasFocus || !(isLeftBehind() || draft.current?.written.includes(comment))) showComment();
  }, [view]);
  useMessages((message) => {
    if (message.type === 'receipt' && message.isWritten && draft.current && isSame(draft.current.at, message.at))
      draft.current.confirmed = message.text;
  });
  useLayoutEffect(() => write, []);

  function onInput({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    draft.current ??= { at: route, moveNumber, typed: '', written: [comment], confirmed: comment };
    // SGF reads these as spaces.
    draft.current.typed = currentTarget.value.replace(/[\t\v\f]/g, ' ');
    clearTimeout(timer.current);
    timer.current = window.setTimeout(write, PAUSE_MS);
  }

  function save(): void {
    write();
    send({ type: 'save' });
  }

  /** The box's own history knows nothing of the text's. */
  const inText = (type: 'undo' | 'redo') => () => {
    finish();
    send({ type });
  };
  const keys = {
    Escape: focusBoard,
    'Mod+s': save,
    'Mod+z': inText('undo'),
    'Mod+Shift+z': inText('redo'),
    'Mod+y': inText('redo'),
  };

  function onKeyDown(event: KeyboardEvent): void {
    // A shortcut may close the board or reload the window before there is a pause.
    if (event.key === 'Control' || event.key === 'Meta') write();
    dispatchKey(event, keys);
  }

  const heading = isLeftBehind() ? `Comment on move ${draft.current?.moveNumber}` : remarks.join(' · ');
  useKeys({ c: () => box.current?.focus() });
  return (
    <section class="comment">
      {heading && <h2>{heading}</h2>}
      <textarea
        ref={box}
        aria-label="Comment"
        placeholder="Add a comment"
        spellcheck={false}
        onInput={onInput}
        onBlur={() => (isLeftBehind() ? showComment() : write())}
        onKeyDown={onKeyDown}
      />
    </section>
  );
}
