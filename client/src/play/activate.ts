import { PlayStateNotification } from '../../../server/src/protocol/play';
import type { Activate } from '../services';
import { publishPlayState } from './state';

export const activatePlay: Activate = ({ server }) => {
  server.prepare((client) => client.onNotification(PlayStateNotification, publishPlayState));
};
