import '@vscode/codicons/dist/codicon.css';
import './styles/layout.css';
import './styles/header.css';
import './styles/controls.css';
import './styles/board.css';
import './styles/details.css';
import './styles/archive.css';
import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PlayState } from '../../server/src/protocol/play';
import { DEFAULT_PREFERENCES, type Preferences, type Shown } from '../src/board/messages';
import { useExploration } from './archive/use-exploration';
import { regainFocus } from './focus';
import { host, outbox, useMessages } from './host';
import type { Mode } from './modes';
import { Notice } from './notice';
import { Unwritten } from './unwritten';
import { Workspace } from './workspace';

function App(): JSX.Element | null {
  const [shown, setShown] = useState<Shown | string>();
  const [play, setPlay] = useState<PlayState>();
  const [preferences, setPreferences] = useState(DEFAULT_PREFERENCES);
  const [refusal, setRefusal] = useState<{ text: string }>();
  const [counted, setCounted] = useState<{ uri: string; count: number }>();
  const [mode, setMode] = useState<Mode>('Edit');
  const game = typeof shown === 'object' && typeof shown.view === 'object' ? { ...shown, view: shown.view } : undefined;
  const exploration = useExploration(mode === 'Explore' ? game : undefined);
  useMessages((message) => {
    if (message.type === 'blank') setShown(message.reason);
    else if (message.type === 'play') setPlay(message.state);
    else if (message.type === 'preferences') setPreferences(message.preferences);
    else if (message.type === 'refusal') setRefusal(message);
    else if (message.type === 'gameCount') setCounted(message);
    else if (message.type === 'done') requestAnimationFrame(() => outbox.onDone());
    else if (message.type === 'focus') requestAnimationFrame(regainFocus);
    else if (message.type === 'show') setShown(message);
  });
  useEffect(() => host.postMessage({ type: 'ready' }), []);

  function prefer(change: Partial<Preferences>): void {
    setPreferences({ ...preferences, ...change });
    host.postMessage({ type: 'preferences', preferences: { ...preferences, ...change } });
  }

  if (shown === undefined) return refusal ? <Notice text={refusal.text} /> : null;
  if (typeof shown === 'string') return <Notice text={shown} />;
  const { uri, version, view } = shown;
  if (typeof view === 'string') return <Notice text={view} />;
  return (
    <Workspace
      {...{ uri, version, view, play, preferences, prefer, refusal, mode, setMode, exploration }}
      key={uri}
      gameCount={counted?.uri === uri ? counted.count : undefined}
      refuse={(text) => setRefusal({ text })}
      dismiss={() => setRefusal(undefined)}
    />
  );
}

render(
  <>
    <App />
    <Unwritten />
  </>,
  document.body,
);
