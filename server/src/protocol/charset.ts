import { NotificationType } from 'vscode-languageserver-protocol';
import type { ByteFacts } from '../core/host';

/** What the client found in the bytes of a document. It may come before the document is opened. */
export const ByteFactsNotification = new NotificationType<{ uri: string; facts: ByteFacts }>('sgf/byteFacts');

/** Arguments: the document's URI, and a charset to reopen it in and to set in CA. Without one the user picks. */
export const REOPEN_COMMAND = 'sgf.reopenWithCharset';
/** Argument: the document's URI. */
export const CONVERT_COMMAND = 'sgf.convertToUtf8';
