import type * as vscode from 'vscode';
import type { ByteFacts } from '../../../server/src/core/host';
import { Choices } from './choices';
import { Copies } from './copies';
import type { DirectDocument } from './direct-document';
import { DirectSaves } from './direct-saves';
import { ExactFileSystem } from './file-system';
import { Tabs } from './tabs';

/** What the parts of this feature share. */
export class Charsets {
  readonly choices: Choices;
  readonly copies: Copies;
  readonly directs = new Map<vscode.TextDocument, DirectDocument>();
  readonly saves = new DirectSaves(this);
  readonly fileSystem = new ExactFileSystem((file) => this.saves.settled(file));
  readonly tabs = new Tabs(this);

  constructor(context: vscode.ExtensionContext) {
    this.choices = new Choices(context.workspaceState);
    this.copies = new Copies(context);
  }

  factsOf(document: vscode.TextDocument): ByteFacts | undefined {
    return this.directs.get(document)?.facts ?? this.fileSystem.known(document.uri)?.current.facts;
  }
}
