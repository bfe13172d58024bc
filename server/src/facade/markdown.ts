// Markdown renders synchronously, so fences are drawn in the client and not by the server.
export { drawFence, type FenceProblem } from '../diagram/fence';
export { escapeXml } from '../diagram/xml';
