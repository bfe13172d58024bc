import { join } from 'node:path';
import type { TestRun } from '../../../scripts/editor/suite';

export const testRun: TestRun = JSON.parse(process.env.SGF_TEST_RUN!);

/** A path in the checkout. `__dirname` is of no use, because the tests are bundled. */
export const repositoryPath = (path: string) => join(testRun.repository, path);
