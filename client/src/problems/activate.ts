import * as vscode from 'vscode';
import { fileOf } from '../charset/uri';
import { type Activate, registerCommand } from '../services';
import { announceOversized } from './oversized';
import { WorkspaceCheck } from './workspace-check';

export const activateProblems: Activate = (services) => {
  const { context, server } = services;
  const workspaceCheck = new WorkspaceCheck(server);
  context.subscriptions.push(workspaceCheck, announceOversized());
  // The old side of a diff cannot be fixed.
  server.middleware.provideDiagnostics = (document, previous, token, next) =>
    fileOf('uri' in document ? document.uri : document).scheme === 'git' ? undefined : next(document, previous, token);
  registerCommand(services, 'sgf.checkWorkspace', () => workspaceCheck.run());
  // The link on each problem's code runs this.
  registerCommand(services, 'sgf.explainProblem', (code: string) => {
    const entry = vscode.Uri.joinPath(context.extensionUri, 'docs/problems.md').with({ fragment: code });
    return vscode.commands.executeCommand('markdown.showPreviewToSide', entry);
  });
};
