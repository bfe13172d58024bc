import type { Activate } from '../services';

export const activatePlay: Activate = () => {};
