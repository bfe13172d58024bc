import * as vscode from 'vscode';
import { fileOf } from '../charset/uri';
import type { View } from '../../../server/src/core';
import type { DiagramFormat, DrawnDiagram } from '../../../server/src/core/host';
import { DiagramRequest } from '../../../server/src/protocol/diagram';
import {
  type Activate,
  type Cursor,
  currentCursor,
  hasSgfName,
  paramsOf,
  plain,
  registerCommand,
  type Services,
} from '../services';
import { type Draw, pickDiagram } from './picker';
import { withPalette } from './png';
import { rasterise } from './raster';

type Deliver = (diagram: DrawnDiagram, format: DiagramFormat, source: vscode.Uri) => Promise<void>;

const FILE_TYPES: Record<DiagramFormat, { name: string; extension: string }> = {
  svg: { name: 'SVG', extension: 'svg' },
  png: { name: 'PNG', extension: 'png' },
  sensei: { name: "Sensei's Library text", extension: 'txt' },
};
const NOTICE_MS = 5000;

function drawerFor({ server }: Services, cursor: Cursor): Draw {
  const at = paramsOf(cursor);
  return async (choice) => {
    const client = await server.client();
    const reply = await client.sendRequest(DiagramRequest, { ...at, ...choice });
    if (!reply || 'refusal' in reply) throw new Error(reply?.refusal ?? 'The record is no longer open.');
    return reply;
  };
}

/** Beside the record, if the dialog can go there: it browses the disk or the workspace's own file system. */
function suggestedTarget(source: vscode.Uri, ending: string): vscode.Uri | undefined {
  const name = source.path.replace(/^.*\/|\.[^./]*$/g, '') + ending;
  const root = vscode.workspace.workspaceFolders?.at(0)?.uri;
  const folder = ['file', root?.scheme].includes(source.scheme) ? vscode.Uri.joinPath(source, '..') : root;
  return folder && vscode.Uri.joinPath(folder, name);
}

const save: Deliver = async ({ text, moves }, format, source) => {
  const { name, extension } = FILE_TYPES[format];
  const defaultUri = suggestedTarget(fileOf(source), `-${moves}.${extension}`);
  const target = await vscode.window.showSaveDialog({
    defaultUri,
    filters: { [name]: [extension] },
    title: 'Export Diagram',
  });
  if (!target) return;
  if (hasSgfName(target) || target.toString() === source.toString())
    throw new Error(`A diagram is not a game record. Give it a name that ends in .${extension}.`);
  const bytes = format === 'png' ? await rasterise(text) : new TextEncoder().encode(text);
  if (!bytes) return;
  await vscode.workspace.fs.writeFile(target, format === 'png' ? withPalette(bytes) : bytes);
  void vscode.window
    .showInformationMessage(plain(`Saved ${vscode.workspace.asRelativePath(target)}.`), 'Open')
    .then((open) => open && vscode.commands.executeCommand('vscode.open', target, vscode.ViewColumn.Beside));
};

const copy: Deliver = async ({ text }, format) => {
  if (format !== 'png') await vscode.env.clipboard.writeText(text);
  else if (!(await rasterise(text, { toClipboard: true }))) return;
  vscode.window.setStatusBarMessage(`Copied the diagram as ${FILE_TYPES[format].name}`, NOTICE_MS);
};

export const activateDiagram: Activate = (services) => {
  /** The style and the coordinates are remembered for the next diagram. The moves and the crop are not. */
  let look: View = {};
  const register = (name: string, title: string, deliver: Deliver): void =>
    registerCommand(services, name, async () => {
      try {
        const cursor = currentCursor(services);
        if (!cursor) throw new Error('Open an SGF file, and put the cursor on the position to draw.');
        const draw = drawerFor(services, cursor);
        const choice = await pickDiagram(title, look, draw);
        if (!choice) return;
        look = { style: choice.view.style, coordinates: choice.view.coordinates };
        await deliver(await draw(choice), choice.format, cursor.document.uri);
      } catch (error) {
        void vscode.window.showErrorMessage(plain((error as Error).message));
      }
    });
  register('sgf.exportDiagram', 'Export Diagram', save);
  register('sgf.copyDiagram', 'Copy Diagram', copy);
};
