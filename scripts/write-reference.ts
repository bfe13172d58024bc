import { writeFileSync } from 'node:fs';
import { referencePages } from './reference';

void referencePages().then((pages) => {
  for (const [path, text] of pages) writeFileSync(path, text);
});
