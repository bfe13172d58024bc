import type { Feature } from '../server';

export const charsetFeatures: Feature[] = [];
