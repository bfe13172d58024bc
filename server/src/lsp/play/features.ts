import type { Feature } from '../server';

export const playFeatures: Feature[] = [];
