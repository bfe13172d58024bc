import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardView, NodePath } from '../../server/src/core/host';
import type { Task } from '../src/board/messages';
import { focusBoard } from './focus';
import { outbox, useMessages } from './host';
import { dispatchKey, useKeys } from './keys';

/** A pause this long writes what was typed, as one undo step. */
const PAUSE_MS = 400;

interface Draft {
  at: NodePath;
  moveNumber: number;
  typed: string;
  /** The comment when typing began, then each version that was sent. A reply may still show any of them. */
  written: string[];
  /** The last version known to be in the text. It is still there if the later ones were refused. */
  confirmed: string;
}

interface CommentProps {
  view: BoardView;
  send: (task: Task) => void;
}

const isSame = (one: NodePath, other: NodePath | undefined): boolean => JSON.stringify(one) === JSON.stringify(other);

/** From the first key until it loses the focus, the box stays with one node, even if the board moves on. */
export function Comment({ view, send }: CommentProps): JSX.Element {
  const { path, moveNumber, comment, remarks } = view;
  const box = useRef<HTMLTextAreaElement>(null);
  const draft = useRef<Draft | undefined>(undefined);
  /** Typing began before the board had caught up with the keys. The box holds only what was typed, until it has. */
  const isEarly = useRef(false);
  const timer = useRef(0);
  const [, redraw] = useState({});

  function write(): void {
    clearTimeout(timer.current);
    if (isEarly.current && box.current?.value) {
      send({ type: 'appendComment', text: box.current.value });
      box.current.value = '';
    }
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

  function startEarly(): void {
    if (!outbox.isViewBehind || isEarly.current || !box.current) return;
    finish();
    isEarly.current = true;
    box.current.value = '';
  }

  /** Puts the node's own comment in front of what was typed early. */
  function catchUp(): void {
    if (!isEarly.current || outbox.isViewBehind || !box.current) return;
    isEarly.current = false;
    const hasTyped = box.current.value !== '';
    box.current.setRangeText(comment, 0, 0, hasTyped ? 'preserve' : 'end');
    if (hasTyped) onInput({ currentTarget: box.current });
  }

  const isLeftBehind = (): boolean => draft.current !== undefined && !isSame(draft.current.at, path);
  useLayoutEffect(() => {
    const hasFocus = document.activeElement === box.current && document.hasFocus();
    if (isEarly.current) return;
    if (!hasFocus || !(isLeftBehind() || draft.current?.written.includes(comment))) showComment();
  }, [view]);
  useLayoutEffect(catchUp);
  useMessages((message) => {
    if (message.type === 'done') requestAnimationFrame(() => isEarly.current && redraw({}));
    if (message.type === 'receipt' && message.isWritten && draft.current && isSame(draft.current.at, message.at))
      draft.current.confirmed = message.text;
  });
  useLayoutEffect(() => write, []);

  function onInput({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    if (isEarly.current) return;
    draft.current ??= { at: path, moveNumber, typed: '', written: [comment], confirmed: comment };
    // SGF reads these as spaces.
    draft.current.typed = currentTarget.value.replace(/[\t\v\f]/g, ' ');
    clearTimeout(timer.current);
    timer.current = window.setTimeout(write, PAUSE_MS);
  }

  function save(): void {
    write();
    send({ type: 'save' });
  }

  /** Undo goes to the document, not to the box's own history, so that the two cannot disagree. */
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
        onFocus={startEarly}
        onBeforeInput={() => draft.current ?? startEarly()}
        onInput={onInput}
        onBlur={() => (isLeftBehind() ? showComment() : write())}
        onKeyDown={onKeyDown}
      />
    </section>
  );
}
