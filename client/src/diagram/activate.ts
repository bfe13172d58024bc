import type { Activate } from '../services';

export const activateDiagram: Activate = () => {};
