export { serveStdio } from '../lsp/node';
