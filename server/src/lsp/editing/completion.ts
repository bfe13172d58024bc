import { type CompletionItem, CompletionItemKind, InsertTextFormat, type TextEdit } from 'vscode-languageserver';
import {
  type Completion,
  completionAt,
  describePlace,
  describeType,
  makeDate,
  newGameText,
  type PropertyChoice,
} from '../../core/host';
import type { SgfDocument } from '../document';
import type { Feature } from '../server';

export const completion: Feature = (server) => {
  const { snippetSupport: hasSnippets, labelDetailsSupport } =
    server.client.textDocument?.completion?.completionItem ?? {};

  function propertyItem(
    { definition, hasChoices }: PropertyChoice,
    hasValue: boolean,
    write: (text: string) => TextEdit,
  ): CompletionItem {
    const { id, name, type, meaning } = definition;
    const item = {
      label: id,
      labelDetails: labelDetailsSupport ? { description: name } : undefined,
      kind: CompletionItemKind.Property,
      detail: name,
      documentation: `${meaning}\n\nType: ${describeType(definition)}.\nPlace: ${describePlace(definition)}.`,
      filterText: `${id} ${name}`,
    };
    if (!hasValue && type === 'none') return { ...item, textEdit: write(`${id}[]`) };
    if (hasValue || !hasSnippets) return { ...item, textEdit: write(id) };
    const suggestsValues = server.options.clientCommands && hasChoices;
    const command = suggestsValues ? { title: 'Suggest values', command: 'editor.action.triggerSuggest' } : undefined;
    return { ...item, textEdit: write(`${id}[$1]`), insertTextFormat: InsertTextFormat.Snippet, command };
  }

  function itemsOf(document: SgfDocument, found: Completion, today: Date): CompletionItem[] {
    const range = document.rangeOf(found);
    const write = (newText: string): TextEdit => ({ range, newText });
    if (found.kind === 'game') {
      const textEdit = write(newGameText({ komi: 6.5, date: makeDate(today) }));
      return [{ label: 'New game', kind: CompletionItemKind.Module, detail: 'An even game on 19x19', textEdit }];
    }
    if (found.kind === 'property') return found.choices.map((choice) => propertyItem(choice, found.hasValue, write));
    return found.choices.map(({ text, meaning, keywords }) => ({
      label: text || meaning,
      labelDetails: labelDetailsSupport ? { description: meaning } : undefined,
      kind: CompletionItemKind.Value,
      detail: meaning,
      // VS Code ranks an item first if this is exactly what is typed.
      filterText: keywords ?? text,
      // The cursor stays before an added `]`, as it does before one that was there, so that a typed `]` goes over it.
      ...(found.closer && hasSnippets
        ? { textEdit: write(`${text}$0${found.closer}`), insertTextFormat: InsertTextFormat.Snippet }
        : { textEdit: write(text + found.closer) }),
    }));
  }

  server.connection.onCompletion(
    server.withDocument((document, { position }) => {
      const { file } = document;
      const offset = document.offsetAt(position);
      const today = new Date();
      const found = completionAt(file.record(file.indexAt(Math.max(offset - 1, 0))), offset, today);
      const items = found ? itemsOf(document, found, today) : [];
      return {
        // While VS Code asks again, the old list stays up and Tab or Enter accepts from it. So a list is made to
        // last for the rest of the word, and only an empty one is incomplete.
        isIncomplete: found?.kind === 'value' && items.length === 0,
        items: items.map((item, index) => ({ ...item, sortText: String(index).padStart(3, '0') })),
      };
    }),
  );
  // Not after `;`, where Enter would accept a suggestion rather than start a line.
  return { completionProvider: { triggerCharacters: ['['] } };
};
