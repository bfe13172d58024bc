import { useEffect } from 'preact/hooks';
import type { FromView, SavedState, ToView } from '../src/board/messages';

declare function acquireVsCodeApi(): { postMessage(message: FromView): void; setState(state: SavedState): void };

export const host = acquireVsCodeApi();

/** The listener must not depend on the state of a render: only the first one given is used. */
export function useMessages(listener: (message: ToView) => void): void {
  useEffect(() => {
    const receive = ({ data }: MessageEvent<ToView>): void => listener(data);
    window.addEventListener('message', receive);
    return () => window.removeEventListener('message', receive);
  }, []);
}
