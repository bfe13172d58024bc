import type { Feature } from '../server';
import type { Disk } from './disk';
import { serveLists } from './list';
import { serveReferences, serveSymbols } from './navigation';
import { WorkspaceArchive } from './workspace-archive';

export const archiveOn =
  (disk?: Disk): Feature =>
  (server) => {
    const archive = new WorkspaceArchive(server, disk);
    for (const serve of [serveLists, serveSymbols, serveReferences]) serve(server, archive);
    return {
      workspaceSymbolProvider: true,
      referencesProvider: true,
    };
  };
