import { CodeActionKind } from 'vscode-languageserver';
import { type CHARSET_CODES, charsetNamed, otherPreviews, UTF8 } from '../../core/host';
import { CONVERT_COMMAND, REOPEN_COMMAND } from '../../protocol/charset';
import type { Action, ActionProvider, Feature } from '../server';

const MISREAD: readonly unknown[] = [
  'missing-charset',
  'unknown-charset',
  'charset-mismatch',
  'invalid-bytes',
] satisfies (keyof typeof CHARSET_CODES)[];

/** The repairs that change how the bytes are read or written, which only the client can make. */
const provide: ActionProvider = ({ uri, facts }, _span, context) => {
  const misread = context.diagnostics.filter(({ code }) => MISREAD.includes(code));
  const diagnostics = [...misread, ...context.diagnostics.filter(({ code }) => code === 'unencodable-character')];
  if (!facts || diagnostics.length === 0) return [];
  const action = (title: string, command: string, ...rest: string[]): Action => ({
    title,
    kind: CodeActionKind.QuickFix,
    diagnostics,
    command: { title, command, arguments: [uri, ...rest] },
  });

  const actions: Action[] = [];
  const current = charsetNamed(facts.charset);
  if (misread.length > 0 && !facts.ascii) {
    for (const { charset, preview } of facts.samples ? otherPreviews(facts.samples, current) : []) {
      const title = `Read as ${charset.name}: ${preview.replaceAll('$(', '$ (')}`;
      actions.push(action(title, REOPEN_COMMAND, charset.name));
    }
    actions.push(action('Reopen with another charset…', REOPEN_COMMAND));
  }
  if (current !== UTF8) actions.push(action('Convert to UTF-8', CONVERT_COMMAND));
  return actions;
};

export const charsetActions: Feature = (server) => {
  // First, so that the likely readings come before the fix that declares the present one.
  if (server.options.clientCommands) server.actionProviders.unshift(provide);
  return {};
};
