import { useLayoutEffect } from 'preact/hooks';
import type { FromView, ToView } from '../src/board/messages';
import { Outbox } from './outbox';

declare function acquireVsCodeApi(): { postMessage(message: FromView): void };

export const host = acquireVsCodeApi();
export const outbox = new Outbox((message) => host.postMessage(message));

/** The listener must not depend on the state of a render: only the first one given is used. */
export function useMessages(listener: (message: ToView) => void): void {
  useLayoutEffect(() => {
    const receive = ({ data }: MessageEvent<ToView>): void => listener(data);
    window.addEventListener('message', receive);
    return () => window.removeEventListener('message', receive);
  }, []);
}
