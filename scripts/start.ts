// `npm start`: opens a copy of the sample game, with its board, in a VS Code profile that is removed afterwards.
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { findEditor } from './editor/find';
import { startCodeServer, startDesktop } from './editor/launch';
import { runScript, type Child } from './editor/processes';
import { createProfile, installCheckout, type Profile } from './editor/profile';

async function serve(program: string, profile: Profile, sample: string): Promise<Child> {
  const server = await startCodeServer(program, profile);
  console.log(`\nOpen this address in a browser:\n\n  ${server.address({ openFile: sample })}\n`);
  console.log(`Password: ${server.password}\n`);
  return server.child;
}

runScript(async () => {
  const { kind, program } = await findEditor();
  const profile = createProfile({ 'sgf.board.autoOpen': true });
  installCheckout(profile);
  const sample = join(profile.workspace, 'sample.sgf');
  copyFileSync('docs/sample.sgf', sample);

  const child = kind === 'desktop' ? startDesktop(program, profile, [sample]) : await serve(program, profile, sample);
  console.log(`Press Ctrl+C to stop. That deletes ${profile.workspace}, so save elsewhere what you want to keep.`);
  const [code, signal] = await once(child, 'exit');
  if (code !== 0) throw new Error(`${program} stopped with ${signal ?? `exit code ${code}`}.`);
});
