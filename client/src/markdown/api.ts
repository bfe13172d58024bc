import type MarkdownIt from 'markdown-it';
import { drawFence, escapeXml, type FenceDiagnostic } from '../../../server/src/core/host';

type Engine = InstanceType<typeof MarkdownIt>;

/** What VS Code's Markdown preview asks an extension for. */
export interface MarkdownApi {
  extendMarkdownIt(engine: Engine): Engine;
}

const PROBLEM_STYLE =
  'margin:4px 0;padding:4px 10px;border-left:3px solid var(--vscode-editorError-foreground,#e51400);overflow-wrap:anywhere';
const FAULT_STYLE = 'text-decoration:underline wavy var(--vscode-editorError-foreground,#e51400)';

function diagnosticHtml({ message, excerpt }: FenceDiagnostic): string {
  const [before, fault, after] = (excerpt ?? ['', '', '']).map(escapeXml);
  const code =
    `${before}${fault}${after}`.trim() &&
    `<br><code>${before}<span style="${FAULT_STYLE}">${fault}</span>${after}</code>`;
  return `<div class="sgf-problem" role="note" style="${PROBLEM_STYLE}"><strong>SGF:</strong> ${escapeXml(message)}${code}</div>`;
}

export const markdownApi: MarkdownApi = {
  extendMarkdownIt(engine) {
    const renderCode = engine.renderer.rules.fence;
    engine.renderer.rules.fence = (tokens, index, ...rest) => {
      const { info, content, map } = tokens[index];
      const options = /^sgf(?![^\s{])(.*)/is.exec(info.trim())?.[1].trim();
      if (options === undefined || options === 'source') return renderCode?.(tokens, index, ...rest) ?? '';
      const opening = map?.[0] ?? 0;
      const { svg = '', diagnostics } = drawFence(content, options, opening + 2);
      const picture = svg.replace('<svg ', '<svg style="max-width:100%;height:auto" ');
      // With the class and the line, the preview scrolls in step with the editor.
      const start = `<div class="sgf-diagram code-line" data-line="${opening}" style="margin-bottom:16px">`;
      return `${start}${picture}${diagnostics.map(diagnosticHtml).join('')}</div>\n`;
    };
    return engine;
  },
};
