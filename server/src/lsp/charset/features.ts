import type { Feature } from '../server';
import { charsetActions } from './actions';
import { byteFacts } from './facts';

export const charsetFeatures: Feature[] = [byteFacts, charsetActions];
