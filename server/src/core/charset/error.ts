import { SgfError, type SgfErrorCode } from '../error';

export const notWritten = (code: SgfErrorCode, reason: string): SgfError =>
  new SgfError(code, `not written, because ${reason}`);
