// Markdown renders synchronously, so fences are drawn in the client and not by the server.
export { drawFence, type FenceProblem } from '../core/diagram/fence';
export { escapeXml } from '../core/diagram/xml';
