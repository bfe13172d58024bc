import type { Feature } from '../server';
import { games } from './games';
import { graph } from './graph';
import { intents } from './intents';

export const boardFeatures: Feature[] = [intents, graph, games];
