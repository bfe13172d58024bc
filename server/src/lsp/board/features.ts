import type { Feature } from '../server';

export const boardFeatures: Feature[] = [];
