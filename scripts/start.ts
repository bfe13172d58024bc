// `npm start`: opens a copy of the sample game, with its board, in a VS Code profile that is removed afterwards.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { findEditor } from './editor/find';
import { startCodeServer, startDesktop } from './editor/launch';
import { runScript, type Child } from './editor/processes';
import { createProfileWith, installCheckout, type Profile } from './editor/profile';

async function serve(program: string, profile: Profile): Promise<Child> {
  const server = await startCodeServer(program, profile);
  console.log(`\nOpen this address in a browser:\n\n  ${server.address()}\n`);
  console.log(`Password: ${server.password}\n`);
  return server.child;
}

runScript(async () => {
  const { kind, program } = await findEditor();
  const profile = createProfileWith(readFileSync('docs/sample.sgf'));
  installCheckout(profile);

  const child = kind === 'desktop' ? startDesktop(program, profile, [profile.file]) : await serve(program, profile);
  console.log(`Press Ctrl+C to stop. That deletes ${profile.workspace}, so save elsewhere what you want to keep.`);
  const [code, signal] = await once(child, 'exit');
  if (code !== 0) throw new Error(`${program} stopped with ${signal ?? `exit code ${code}`}.`);
});
