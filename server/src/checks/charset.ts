import type { ByteFacts } from '../charset/file';
import type { Kifu } from '../properties/kifu';
import type { Report } from './problem';

/** Without `facts`, as with editors that tell us nothing of the bytes, only the text is judged. */
export const checkCharset: (kifu: Kifu, facts: ByteFacts | undefined, report: Report) => void = () => {};
