import type { Feature } from '../server';

export const editingFeatures: Feature[] = [];
