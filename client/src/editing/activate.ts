import type { Activate } from '../services';

export const activateEditing: Activate = () => {};
