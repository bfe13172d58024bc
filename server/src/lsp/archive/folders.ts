import { DidChangeWatchedFilesNotification, type Disposable } from 'vscode-languageserver';
import type { Server } from '../server';
import type { Disk } from './disk';

/** One letter before the colon would be a drive. */
export const isUri = (text: string): boolean => /^[a-z][\w+.-]+:\//i.test(text);

/** The URIs of the workspace's folders and of those in the setting, where a relative path starts at the first. */
export function archiveFolders({ folders, settings }: Server, disk: Disk | undefined): string[] {
  function uriOf(path: string): string | undefined {
    if (isUri(path)) return path;
    if (/^([\\/~]|[a-z]:)/i.test(path)) return disk?.uriOf(path);
    const relative = path.split(/[\\/]/).map(encodeURIComponent).join('/');
    return folders.length > 0 ? new URL(relative, folders[0].replace(/\/?$/, '/')).href : undefined;
  }
  const named = [settings.archive?.folders ?? []].flat().filter((path) => typeof path === 'string' && path !== '');
  return [...new Set([...folders, ...named.flatMap((path) => uriOf(path) ?? [])])];
}

/** Asks the client to report changes below the folders. Gives nothing if it cannot do so for all of them. */
export async function watchFolders(server: Server, folders: string[]): Promise<Disposable | undefined> {
  const support = server.client.workspace?.didChangeWatchedFiles;
  if (!support?.dynamicRegistration || !support.relativePatternSupport) return undefined;
  // Everything, because a folder that comes or goes causes one event, and none for the files in it.
  const watchers = folders.map((baseUri) => ({ globPattern: { baseUri, pattern: '**/*' } }));
  return server.connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => undefined);
}
