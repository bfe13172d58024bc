// The library `sgf-tools/node`. docs/library.md is its manual.
export { type Archive, type ArchiveOptions, openArchive, type RefreshOptions } from './archive/archive';
export { FileError, type FileErrorCode } from './file-error';
export { type FoundGame, loadFile, readGames, type ReadGamesOptions, saveFile } from './records';
