import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CommentReceipt } from '../src/board/messages';
import { Button } from './button';
import { useMessages } from './host';

const nodeOf = ({ uri, at }: CommentReceipt): string => JSON.stringify([uri, at]);
const replaces = (later: CommentReceipt, earlier: CommentReceipt): boolean =>
  later === earlier || (later.at !== undefined && nodeOf(later) === nodeOf(earlier));

/** Keeps each comment that the text did not take, until a later try succeeds or the user lets it go. */
export function Unwritten(): JSX.Element {
  const [kept, setKept] = useState<CommentReceipt[]>([]);
  const forget = (receipt: CommentReceipt): void => setKept((all) => all.filter((each) => !replaces(receipt, each)));
  useMessages((message) => {
    if (message.type !== 'receipt') return;
    forget(message);
    if (!message.isWritten && message.text !== '') setKept((all) => [...all, message]);
  });
  return (
    <aside class="unwritten">
      {kept.map((receipt) => (
        <div>
          <strong>Not written:</strong>
          <p tabIndex={0}>{receipt.text}</p>
          <Button label="Discard" run={() => forget(receipt)} />
        </div>
      ))}
    </aside>
  );
}
