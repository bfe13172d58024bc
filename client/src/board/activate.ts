import type { Activate } from '../services';

export const activateBoard: Activate = () => {};
