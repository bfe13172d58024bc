import { styleText } from 'node:util';
import { type Position, TextDocument } from 'vscode-languageserver-textdocument';
import type { Severity } from '../core';
import type { Diagnostic } from '../core/host';
import { jsonLine, printable } from './terminal';
import { widthOf } from './width';

export type Format = 'text' | 'json' | 'github';

/** A diagnostic with its lines and columns, from 0. */
interface Located extends Diagnostic {
  file: string;
  from: Position;
  to: Position;
  lines: TextDocument;
  hasColor: boolean;
}

/** Of a long line, this much shows on either side of the diagnostic's start. */
const CONTEXT = 50;

const styled = (style: Parameters<typeof styleText>[0], text: string, hasColor: boolean): string =>
  hasColor ? styleText(style, text, { validateStream: false }) : text;

export const paint = (severity: Severity, text: string, hasColor: boolean): string =>
  styled(({ error: 'red', warning: 'yellow', information: 'blue', hint: 'cyan' } as const)[severity], text, hasColor);

function excerpt({ lines, from, start, end, severity, hasColor }: Located): string {
  const dim = (part: string): string => styled('dim', part, hasColor);
  const text = lines.getText();
  const clean = (part: string): string => printable(part).replaceAll('\t', ' ');
  const before = clean(
    (from.character > CONTEXT ? '…' : '') + text.slice(start - Math.min(from.character, CONTEXT), start),
  );
  const [rest] = text.slice(start, start + CONTEXT + 1).split(/[\r\n]/);
  const after = clean(rest.length > CONTEXT ? `${rest.slice(0, CONTEXT)}…` : rest);
  const carets = '^'.repeat(Math.max(1, widthOf(after.slice(0, end - start))));
  const number = String(from.line + 1);
  return `  ${dim(`${number} |`)} ${before}${after}\n  ${dim(`${' '.repeat(number.length)} |`)} ${' '.repeat(widthOf(before))}${paint(severity, carets, hasColor)}\n`;
}

function asText(diagnostic: Located): string {
  const { file, from, severity, code, message, related, lines, hasColor } = diagnostic;
  const dim = (part: string): string => styled('dim', part, hasColor);
  const place = ({ line, character }: Position): string =>
    `${printable(file).replaceAll('\n', ' ')}:${line + 1}:${character + 1}`;
  const heading = `${styled('bold', place(from), hasColor)}: ${paint(severity, severity, hasColor)}: ${printable(message)} ${dim(`[${code}]`)}\n`;
  if (code === 'too-many-problems') return `${heading}\n`;
  return `${heading}${excerpt(diagnostic)}${related ? dim(`  ${place(lines.positionAt(related.start))}: ${related.message}\n`) : ''}\n`;
}

function asJson({ file, from, to, severity, code, message }: Located): string {
  return jsonLine({
    file,
    line: from.line + 1,
    column: from.character + 1,
    endLine: to.line + 1,
    endColumn: to.character + 1,
    severity,
    code,
    message,
  });
}

function asAnnotation({ file, from, to, severity, code, message }: Located): string {
  const encode = (text: string, special: RegExp): string => printable(text.replace(special, encodeURIComponent));
  const level = severity === 'error' || severity === 'warning' ? severity : 'notice';
  // GitHub takes columns only within one line.
  const columns = from.line === to.line ? `,col=${from.character + 1},endColumn=${to.character + 1}` : '';
  return `::${level} file=${encode(file, /[%\r\n:,]/g)},line=${from.line + 1},endLine=${to.line + 1}${columns},title=${code}::${encode(message, /[%\r\n]/g)}\n`;
}

export function formatDiagnostics(
  { format, hasColor }: { format: Format; hasColor: boolean },
  file: string,
  text: string,
  diagnostics: Diagnostic[],
): string {
  // Only the lines up to the last diagnostic need counting.
  const needed = diagnostics.reduce(
    (end, diagnostic) => Math.max(end, diagnostic.end, diagnostic.related?.end ?? 0),
    0,
  );
  const lines = TextDocument.create('', 'sgf', 0, text.slice(0, needed + CONTEXT + 1));
  const write = { text: asText, json: asJson, github: asAnnotation }[format];
  return diagnostics
    .map((diagnostic) =>
      write({
        ...diagnostic,
        file,
        lines,
        hasColor,
        from: lines.positionAt(diagnostic.start),
        to: lines.positionAt(diagnostic.end),
      }),
    )
    .join('');
}
