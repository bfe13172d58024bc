import type { Activate } from '../services';

export const activateCharset: Activate = () => {};
