import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Icon, Stone } from './button';
import { focusBoard } from './focus';
import { dispatchKey } from './keys';
import { type Tool, TOOL_GROUPS } from './tools';

function ToolIcon({ icon }: Pick<Tool, 'icon'>): JSX.Element {
  if ('codicon' in icon) return <Icon name={icon.codicon} />;
  if ('text' in icon) return <span class="glyph">{icon.text}</span>;
  if ('stone' in icon)
    return (
      <span class={icon.small ? 'small' : undefined}>
        <Stone color={icon.stone} />
      </span>
    );
  return (
    <svg class="glyph" viewBox="0 0 16 16" aria-hidden>
      <path d={icon.path} />
    </svg>
  );
}

interface PaletteProps {
  tool: Tool;
  isGo: boolean;
  labelText: string;
  setTool: (tool: Tool) => void;
  setLabelText: (text: string) => void;
}

export function Palette({ tool, isGo, labelText, setTool, setLabelText }: PaletteProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), [tool]);
  function choose(chosen: Tool): void {
    setTool(chosen);
    if (!chosen.hasText) focusBoard();
    else if (chosen === tool) field.current?.focus();
  }
  return (
    <div class="palette" role="group" aria-label="Tools">
      {TOOL_GROUPS.map((group) => (
        <span class="group">
          {group
            .filter(({ goOnly }) => isGo || !goOnly)
            .map((each) => (
              <Button label={each.label} pressed={each === tool} run={() => choose(each)}>
                <ToolIcon icon={each.icon} />
              </Button>
            ))}
        </span>
      ))}
      {tool.hasText && (
        <input
          ref={field}
          type="text"
          aria-label="Text of the label"
          placeholder="Type a label, then click a point"
          value={labelText}
          onInput={(event) => setLabelText(event.currentTarget.value)}
          onKeyDown={(event) => dispatchKey(event, { Enter: focusBoard, Escape: focusBoard })}
        />
      )}
    </div>
  );
}
