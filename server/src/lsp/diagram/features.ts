import type { Feature } from '../server';

export const diagramFeatures: Feature[] = [];
